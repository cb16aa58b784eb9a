#pragma once

#include "core/replay/frame.h"

namespace snakelab {

/// Fills in the moves of the snakes in `unknown`, which are in `before` and gone from `after`, by
/// trying them against `after`. Returns the snakes going out whose cause or culprit stays open;
/// they are given the likeliest.
SnakeIds inferFatalMoves(const Position& before, const Frame& after, const Rules& rules,
                         SnakeIds unknown, Moves& moves);

} // namespace snakelab
