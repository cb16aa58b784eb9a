#pragma once

#include "core/platform/file_path.h"
#include "core/replay/figures.h"
#include "core/storage/read.h"

namespace snakelab {

/// Reads the games in a file, or in standard input for "-", with the private file beside it.
Result<Games> loadGames(const FilePath& path, const ReadOptions& options = {},
                        const Progress& progress = {});

/// The same for a file whose bytes have been read already.
Result<Games> readGamesOf(const FilePath& path, std::string bytes, const ReadOptions& options = {},
                          const Progress& progress = {});

/// A game as it lies on the disk: its `.snake` file, and its private file if it needs one.
struct StoredGame {
    std::string snakeFile;
    std::string privateFile;
};
StoredGame storedFormOf(const Replay& replay);
Result<Replay> replayOf(StoredGame game, const Progress& progress = {});
[[nodiscard]] std::optional<Problem> saveGame(const StoredGame& game, const FilePath& path,
                                              const Progress& progress = {});
/// Returns the paths, with each folder replaced by the files under it that are named like
/// recordings.
std::vector<FilePath> recordingsIn(std::span<const FilePath> paths);

/// Deletes a game's file and its private file.
void removeGame(const QString& path);

/// The formats in which a game can be written. A level holds only its first position.
enum class GameFormat { Snake, Output, Csv, Level };
/// Their file name extensions.
inline constexpr Names<GameFormat, 4> gameFormatNames{{"snake", "jsonl", "csv", "level"}};

/// Returns the format that a name asks for, which may end in `.gz` or `.zst` besides.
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
