#pragma once

#include "core/arena/arena_result.h"
#include "core/json/json.h"
#include "core/platform/system.h"

namespace snakelab {

/// A saved run is a folder of its games, `game-0.snake` and so on, with their private files. Each
/// game holds the plan of the run, without any address or command.

/// Returns the value of `GameInfo::run` for a game of a plan, with the costs of its judged moves.
std::string runJson(const ArenaPlan& plan, std::span<const double> costs = {});
/// Reads that back, or throws a `ReadError`. The setup gives the rules, the start and the timeout.
ArenaPlan readRunPlan(const Json& json, Setup setup);

/// Returns the problem if the folder no longer holds the run's first `games` games.
std::optional<Problem> validateRunFolder(const std::string& folder, const ArenaResult& run,
                                         int games);

/// A folder that no other run can write to while this exists.
struct RunFolder {
    std::unique_ptr<FileLock> lock;
    /// Where the games that were in the way have been moved to, if there were any.
    std::string earlierRun;
};

/// Prepares a folder for a run's games from `firstGame` on. Any that have these numbers are moved
/// into a subfolder, so that none is overwritten.
Result<RunFolder> claimRunFolder(const std::string& folder, const ArenaResult& run, int firstGame);
std::optional<Problem> saveRunGame(const std::string& folder, const Schedule& schedule, int game,
                                   const StoredGame& stored);

/// Returns whether the folder holds the first game of a run.
bool holdsRun(const std::string& folder);

/// Reads a saved run. Its servers come back as unknown seats, which must be filled before it can go
/// on.
Result<ArenaResult> openRun(const std::string& folder, const Progress& progress = {});

} // namespace snakelab
