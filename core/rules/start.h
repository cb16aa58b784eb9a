#pragma once

#include "core/base/result.h"
#include "core/rules/dice.h"
#include "core/rules/position.h"
#include "core/rules/rules.h"

namespace snakelab {

inline constexpr int mostPinwheelSnakes = 4;

/// The first position of a game, or why these settings cannot work. Whether they can does not
/// depend on the seed.
Result<Position> startPosition(const Rules& rules, int snakeCount, Seed seed);

} // namespace snakelab
