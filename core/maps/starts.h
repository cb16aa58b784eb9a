#pragma once

#include "core/base/result.h"
#include "core/maps/generator.h"
#include "core/rules/position.h"

namespace snakelab {

inline constexpr int maxPinwheelSnakes = 4;

/// Puts the snakes, and the food that belongs to their starts, on an empty board. Returns the
/// problem if they do not fit.
std::optional<Problem> placeSnakes(Position& position, const Rules& rules, int snakeCount,
                                   Generator& generator);

/// Puts a coiled snake on each of the first `snakeCount` cells.
void placeOn(Position& position, const Rules& rules, int snakeCount, std::span<const Cell> starts);
/// Returns a start for each snake. They go round the four quadrants, and take any cell of each.
std::vector<Cell> dealByQuadrant(std::vector<std::vector<Cell>> quadrants, int snakeCount,
                                 Generator& generator);
/// Gives each snake a food diagonally next to it, away from the centre, unless the board is
/// crowded.
void addNearFood(Position& position, Generator& generator, bool keepsOffHazardsAndSnakes = false);

} // namespace snakelab
