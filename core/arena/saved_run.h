#pragma once

#include "core/arena/arena_result.h"

namespace snakelab {

/// A saved run is a folder of its games, `game-0.snake` and so on, and nothing else. Each game
/// holds the plan of the run, without any address or command.

/// Returns the value of `GameInfo::run` for a plan's games.
std::string runJson(const ArenaPlan& plan);

/// Makes the folder, and moves the games from this one on out of it, so that none is overwritten.
/// Returns where they went, as `setFilesAside` does.
Result<std::string> clearRunFolder(const std::string& folder, int firstGame);
std::optional<Problem> saveRunGame(const std::string& folder, const Schedule& schedule, int game,
                                   const std::string& file);

/// Reads a saved run. Its servers come back as unknown seats, which must be filled before it can go
/// on.
Result<ArenaResult> openRun(const std::string& folder, const Progress& progress = {});

} // namespace snakelab
