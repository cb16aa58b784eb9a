#pragma once

#include "core/rules/grid.h"

#include <string_view>
#include <vector>

namespace snakelab {

/// The cells that the official engine has fixed for a map with one board: see `resources/maps`.
struct MapFigures {
    /// Each map has its own way of dealing these groups out.
    std::vector<std::vector<Cell>> starts;
    std::vector<Cell> foodSpots;
    /// A cell that is listed twice has a stack of two.
    std::vector<Cell> hazards;
};

/// Returns the figures of the map with this name, which must have some.
const MapFigures& figuresOf(std::string_view name);

} // namespace snakelab
