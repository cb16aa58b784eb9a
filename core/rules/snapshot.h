#pragma once

#include "core/rules/position.h"

namespace snakelab {

/// A position without its tables of cells, so that its size does not depend on the board's.
struct Snapshot {
    Turn turn = 0;
    PerSnake<Snake> snakes;
    std::vector<Cell> food;
    std::vector<Cell> hazards;
    /// The cells on which the kept sets disagree with the bodies. Empty in a sound position.
    std::vector<Cell> snakeSetErrors;
    std::vector<Cell> vacantSetErrors;
    Items items;

    bool operator==(const Snapshot&) const = default;
};

Snapshot snapshotOf(const Position& position);
Position restored(const Snapshot& snapshot, Grid grid);

} // namespace snakelab
