#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// Lets the engine judge a sample of a snake's moves, and returns what each cost. The sample is a
/// fifth of the moves in a run's first games, and ever fewer after that, so that a long run
/// is not slowed down. It counts only moves where the snake had a rival and a choice.
std::vector<double> judgeSomeMoves(const Replay& replay, SnakeId id, int game,
                                   const Progress& progress);

/// Returns the costs that a game of a run keeps under `GameInfo::run`.
std::vector<double> judgedCostsIn(const Replay& replay);

} // namespace snakelab
