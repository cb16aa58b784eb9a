#pragma once

#include "core/platform/file_path.h"
#include "core/replay/figures.h"
#include "core/storage/read.h"

namespace snakelab {

/// Reads the games in a file, or in standard input for "-".
Result<Games> loadGames(const FilePath& path, const ReadOptions& options = {},
                        const Progress& progress = {});

/// The formats in which a whole game can be written.
enum class GameFormat { Snake, Output, Csv };
/// Their file name extensions.
inline constexpr Names<GameFormat, 3> gameFormatNames{{"snake", "jsonl", "csv"}};

std::optional<GameFormat> gameFormatOf(const FilePath& path);

/// Writes a game with `saveFile`. Only CSV has a use for `extras`.
[[nodiscard]] std::optional<Problem> saveGame(const Replay& replay, const FilePath& path,
                                              GameFormat format, const Progress& progress = {},
                                              std::span<const Figures> extras = {});

/// Returns a warning if a game that has just been saved is too large to be read, or an empty text.
Text warningAboutSaved(const FilePath& path, const Limits& limits = {});

} // namespace snakelab
