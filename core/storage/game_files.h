#pragma once

#include "core/storage/read.h"

#include <QString>

namespace snakelab {

/// Reads the games in a file, or in standard input for "-".
Result<Games> loadGames(const QString& path, const ReadOptions& options = {},
                        const Progress& progress = {});

/// The formats in which a whole game can be written.
enum class GameFormat { Snake, Output, Csv };
/// Their file name extensions.
inline constexpr Names<GameFormat, 3> gameFormatNames{{"snake", "jsonl", "csv"}};

std::optional<GameFormat> gameFormatOf(const QString& path);

/// Writes the file whole or not at all.
[[nodiscard]] std::optional<Problem> saveGame(const Replay& replay, const QString& path,
                                              GameFormat format, const Progress& progress = {});

} // namespace snakelab
