#pragma once

#include "core/base/result.h"

#include <QString>

#include <optional>

class QIODevice;

namespace snakelab {

/// A file's bytes, or standard input's for "-". It stops reading once it has more than `limit`.
Result<std::string> readFile(const QString& path, std::size_t limit);

using FileWriter = std::function<std::optional<Problem>(QIODevice&)>;

/// Checks what can be known about a path before writing to it. Returns the problem if writing would
/// fail.
std::optional<Problem> validateSavePath(const QString& path);

/// Writes a file whole or not at all: after any problem, what was there before is untouched.
[[nodiscard]] std::optional<Problem> saveFile(const QString& path, const FileWriter& write);
[[nodiscard]] std::optional<Problem> saveFile(const QString& path, std::string_view content);

bool writeAll(QIODevice& device, std::string_view bytes);

/// The system's words for why a device failed.
Problem problemOf(const QIODevice& device);

} // namespace snakelab
