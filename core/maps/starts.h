#pragma once

#include "core/base/result.h"
#include "core/rules/dice.h"
#include "core/rules/position.h"
#include "core/rules/rules.h"

namespace snakelab {

inline constexpr int maxPinwheelSnakes = 4;

/// Puts the snakes, and the food that belongs to their starts, on an empty board. Returns the
/// problem if they do not fit.
std::optional<Problem> placeSnakes(Position& position, const Rules& rules, int snakeCount,
                                   Dice& dice);

} // namespace snakelab
