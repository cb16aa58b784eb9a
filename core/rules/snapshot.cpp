#include "core/rules/snapshot.h"

namespace snakelab {

Snapshot snapshotOf(const Position& position)
{
    Snapshot snapshot{position.turn, position.snakes, position.food.cells(),
                      position.hazards.cells()};
    snapshot.items = position.items();
    const Position sound = restored(snapshot, position.grid);
    snapshot.snakeSetErrors = position.snakeSet.difference(sound.snakeSet);
    snapshot.vacantSetErrors = position.vacantSet.difference(sound.vacantSet);
    return snapshot;
}

Position restored(const Snapshot& snapshot, Grid grid)
{
    Position position(grid);
    position.turn = snapshot.turn;
    position.setItems(snapshot.items);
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
