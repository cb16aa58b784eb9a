#pragma once

#include "core/replay/turn_range.h"
#include "core/review/review.h"
#include "core/review/review_cache.h"

namespace snakelab {

struct JudgeTurn {
    Turn turn;
    Depth depth;
};

/// One small piece of a review: judging a turn, or finding the mistake behind a snake's loss.
using ReviewTask = std::variant<JudgeTurn, SnakeId>;

bool isDone(const ReviewTask& task, const Review& review);

/// Returns what is still to do, the most urgent first: the quick look, the deaths, and then the
/// deep look, each nearest the playhead first. A long game, and a game alone, is judged only around
/// its deaths, failed answers and the playhead.
std::vector<ReviewTask> tasksLeft(const Review& review, const Line& line, Turn playhead);

/// Returns what the task finds in the shown line. That is nothing if it is cancelled.
Review perform(const ReviewTask& task, const Replay& replay, ReviewCache& cache,
               const Progress& progress = {});

/// Returns what is still to do for pictures of these turns. Of a long game, that is up to a
/// thousand of them, evenly spread, and of a game alone only the last few.
std::vector<ReviewTask> tasksToShow(const Review& review, const Line& line, TurnRange shown);
/// Does all those tasks on all cores. It fails only when it is cancelled.
Result<Review> reviewOf(const Replay& replay, TurnRange shown, ReviewCache& cache,
                        const Progress& progress = {});

/// The turns that show why a move is as good or as bad as it is. No food appears on them.
struct Continuation {
    std::vector<TurnRecord> turns;
    /// If there is no proof, the turns are those that the engine would play.
    std::optional<Proof> proof;
};

/// The snake must be alive, and the position must pass `validateForBots`.
Continuation continuationOf(const Position& position, const Rules& rules, SnakeId id,
                            Direction move, const Progress& progress = {});

} // namespace snakelab
