#pragma once

#include "core/arena/arena_result.h"

namespace snakelab {

/// It is shown the standings a few times a second, on the thread that started the run.
using ArenaObserver = std::function<void(const ArenaResult&)>;

/// Results are counted in the order of the games, so with built-in bots none depends on `jobs`. A
/// cancel is no failure: it gives the games so far.
Result<ArenaResult> runArena(ArenaPlan plan, const Progress& progress = {},
                             const ArenaObserver& observer = {});

/// Plays the games that a stopped or reopened run still lacks.
Result<ArenaResult> continueArena(ArenaResult result, const Progress& progress = {},
                                  const ArenaObserver& observer = {});

/// Makes a game's replay, on any thread and after the result has gone.
using Replayer = std::function<Result<Replay>(const Progress&)>;
Replayer replayerOf(const ArenaResult& result, int game);

/// Writes the games so far into a folder, where later ones will follow. Returns the result with
/// that folder.
Result<ArenaResult> saveRun(ArenaResult result, const std::string& folder,
                            const Progress& progress = {});

} // namespace snakelab
