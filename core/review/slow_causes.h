#pragma once

#include "core/review/mistake.h"

namespace snakelab {

/// What can work slowly against a snake. Less room means less than two thirds of a rival's.
bool isShorterThanARival(const Position& position, SnakeId id);
bool hasLessRoomThanARival(const Position& position, const Rules& rules, SnakeId id);

/// Returns `Starving` or `Hazards` for a snake whose health is low on this turn, by which of the
/// two has taken more of it since the last meal.
std::optional<Mistake::SlowCause> causeOfLowHealth(const Line& line, Turn turn, SnakeId id);

/// Returns what wore a snake down until it lost, and the turn from which it did.
std::optional<std::pair<Mistake::SlowCause, Turn>> slowCauseOf(const Line& line, const Event& loss);

} // namespace snakelab
