#include "core/rules/snapshot.h"

namespace snakelab {

namespace {

std::vector<Cell> inOneOnly(const CellSet& a, const CellSet& b)
{
    std::vector<Cell> cells = a.without(b);
    std::ranges::copy(b.without(a), std::back_inserter(cells));
    return cells;
}

} // namespace

Snapshot snapshotOf(const Position& position)
{
    Snapshot snapshot{position.turn, position.snakes, position.food.cells(),
                      position.hazards.cells()};
    const Position sound = restored(snapshot, position.grid);
    snapshot.snakeSetErrors = inOneOnly(position.snakeSet, sound.snakeSet);
    snapshot.vacantSetErrors = inOneOnly(position.vacantSet, sound.vacantSet);
    return snapshot;
}

Position restored(const Snapshot& snapshot, Grid grid)
{
    Position position(grid);
    position.turn = snapshot.turn;
    for (const Snake& snake : snapshot.snakes) {
        position.addSnake(snake);
    }
    position.food = CellBag(grid, snapshot.food);
    position.hazards = CellBag(grid, snapshot.hazards);
    for (const Cell cell : snapshot.snakeSetErrors) {
        position.snakeSet.set(cell, !position.snakeSet.contains(cell));
    }
    for (const Cell cell : snapshot.vacantSetErrors) {
        position.vacantSet.set(cell, !position.vacantSet.contains(cell));
    }
    return position;
}

} // namespace snakelab
