#pragma once

#include "core/platform/files.h"

#include <QIODevice>

namespace snakelab {

using FileWriter = std::function<std::optional<Problem>(QIODevice&)>;

/// Checks what can be known about a path before writing to it. Returns the problem if writing would
/// fail.
std::optional<Problem> validateSavePath(const FilePath& path);

/// Returns whether the path is "-", or another name for the place where standard output goes.
bool isStandardOutput(const FilePath& path);

/// The one way to write a file. A plain file is written whole or not at all, and keeps its owner
/// and mode. Links are followed. A FIFO, a device or standard output is written through.
/// `progress` can cancel the wait for a FIFO's reader.
[[nodiscard]] std::optional<Problem> saveFile(const FilePath& path, const FileWriter& write,
                                              const Progress& progress = {});
[[nodiscard]] std::optional<Problem> saveFile(const FilePath& path, std::string_view content,
                                              const Progress& progress = {});

bool writeAll(QIODevice& device, std::string_view bytes);
/// Returns the system's words for why a device failed.
Problem problemOf(const QIODevice& device);

} // namespace snakelab
