#pragma once

#include "core/base/result.h"
#include "core/platform/file_path.h"

#include <memory>
#include <optional>
#include <span>

namespace snakelab {

/// Returns a file's bytes. It fails if there are more than `limit`, and does so without reading
/// them where the size is known.
Result<std::string> readFile(const FilePath& path, std::size_t limit);

/// Returns whether writing to `output` would replace the file that `input` is read from.
bool isSameFile(const FilePath& input, const FilePath& output);

/// Moves the files of `folder` whose names are wanted into a new subfolder, which is named after
/// the time when the latest of them was written. Returns the subfolder, or an empty text if no file
/// matched.
Result<std::string> setFilesAside(const FilePath& folder,
                                  const std::function<bool(const QString& name)>& isWanted);

/// Returns the paths, with each folder replaced by the files under it that have one of these
/// extensions, in the order of their names. It passes over what is hidden, and what `setFilesAside`
/// has put away.
std::vector<FilePath> filesIn(std::span<const FilePath> paths,
                              std::initializer_list<std::string_view> extensions);

/// Returns "game-2.snake" for "game.snake", or the next such name that no file has.
FilePath unusedNameBeside(const FilePath& path);

/// Makes a folder if need be, and keeps other runs out of it until the lock is dropped. It fails if
/// one is writing there already.
Result<std::unique_ptr<FileLock>> claimFolder(const FilePath& folder);

/// Makes a folder and its parents, unless they exist.
std::optional<Problem> makeFolder(const FilePath& folder);

/// Returns the system's words for the error in `errno`.
Problem systemProblem();

} // namespace snakelab
