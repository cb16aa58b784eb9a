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

/// The one way to write a file. A plain file is replaced whole or not at all, and keeps its mode.
/// A name that ends in `.gz` or `.zst` is compressed. Links are followed. A FIFO, a device or
/// standard output is written through, and `progress` can cancel the wait for a FIFO's reader.
///
/// `beforeReplacing` is called for a plain file only, when the new content is safely on the disk.
/// If it returns a problem, the file stays as it was.
[[nodiscard]] std::optional<Problem>
saveFile(const FilePath& path, const FileWriter& write, const Progress& progress = {},
         const std::function<std::optional<Problem>()>& beforeReplacing = {});
[[nodiscard]] std::optional<Problem> saveFile(const FilePath& path, std::string_view content,
                                              const Progress& progress = {});

/// Adds bytes to the end of a file in one write, so that several running copies can share it.
std::optional<Problem> appendToFile(const FilePath& path, std::string_view content);

/// Returns a writer of these bytes, which must outlast it.
FileWriter writerOf(std::string_view content);

bool writeAll(QIODevice& device, std::string_view bytes);
/// Returns the system's words for why a device failed.
Problem problemOf(const QIODevice& device);

} // namespace snakelab
