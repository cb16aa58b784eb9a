#pragma once

#include "core/base/result.h"
#include "core/platform/file_path.h"

#include <optional>

namespace snakelab {

/// Returns a file's bytes. It fails if there are more than `limit`, and does so without reading
/// them where the size is known.
Result<std::string> readFile(const FilePath& path, std::size_t limit);

/// Returns whether writing to `output` would replace the file that `input` is read from.
bool isSameFile(const FilePath& input, const FilePath& output);

/// Moves the files of `folder` whose names match the regular expression into a new subfolder, which
/// is named after the time when the latest of them was written. It makes `folder` if need be.
/// Returns the subfolder, or an empty text if no file matched.
Result<std::string> setFilesAside(const FilePath& folder, const QString& pattern);

/// Returns the system's words for the error in `errno`.
Problem systemProblem();

} // namespace snakelab
