#pragma once

#include "core/platform/file_path.h"
#include "core/replay/figures.h"
#include "core/storage/read.h"

namespace snakelab {

/// Reads the games in a file, or in standard input for "-".
Result<Games> loadGames(const FilePath& path, const ReadOptions& options = {},
                        const Progress& progress = {});

/// The formats in which a game can be written. A level holds only its first position.
enum class GameFormat { Snake, Output, Csv, Level };
/// Their file name extensions.
inline constexpr Names<GameFormat, 4> gameFormatNames{{"snake", "jsonl", "csv", "level"}};

std::optional<GameFormat> gameFormatOf(const FilePath& path);

/// Writes a game with `saveFile`. Only CSV has a use for `extras`.
[[nodiscard]] std::optional<Problem> saveGame(const Replay& replay, const FilePath& path,
                                              GameFormat format, const Progress& progress = {},
                                              std::span<const Figures> extras = {});

/// Writes the position of a turn as a level file, which is titled after the file unless it has a
/// title. A name that ends in `.snake` gets that format.
[[nodiscard]] std::optional<Problem> saveLevel(const Replay& replay, Turn turn,
                                               const FilePath& path, const Progress& progress = {});

/// Returns a warning if a game that has just been saved is too large to be read, or an empty text.
Text warningAboutSaved(const FilePath& path, const Limits& limits = {});

} // namespace snakelab
