#pragma once

#include "core/replay/line.h"

namespace snakelab {

/// When a snake in a race ate one of its apples.
struct Split {
    Turn turn = 0;
    std::chrono::milliseconds time{0};
};

/// Returns a split for each apple that the snake has eaten up to this turn.
std::vector<Split> splitsOf(const Line& line, SnakeId id, Turn last = maxTurn);

/// Returns by how many turns a run is ahead of another on this turn, which is negative if it is
/// behind. They are compared at the latest apple, until the other has eaten the next one so long
/// ago that the run must be worse off there. There is no answer before either has eaten.
std::optional<int> leadOf(std::span<const Split> run, std::span<const Split> other, Turn turn);

} // namespace snakelab
