#pragma once

#include "core/rules/position.h"

namespace snakelab {

/// What a file may hold. Reading stops as soon as one is crossed. Tests use smaller ones.
struct Limits {
    int boardSide = Grid::maxSide;
    int snakes = maxSnakes;
    Turn turn = maxTurn;
    /// The size of the file after it has been decompressed.
    std::size_t bytes = std::size_t{1} << 30;
    int nesting = 64;
    /// The boards of all games of a file together. Each game keeps tables of its board, however few
    /// bytes it takes in the file.
    std::size_t cells = 50'000'000;
};

} // namespace snakelab
