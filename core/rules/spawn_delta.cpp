#include "core/rules/spawn_delta.h"

namespace snakelab {

void apply(Position& position, const SpawnDelta& spawns)
{
    for (const Cell cell : spawns.removedFood) {
        position.food.removeAll(cell);
    }
    if (spawns.snake && position.snakes[spawns.snake->id].isAlive()) {
        Snake placed{.body = Body(spawns.snake->body),
                     .points = position.snakes[spawns.snake->id].points};
        placed.heading = headingOf(placed.body, position.terrain);
        position.replaceSnake(spawns.snake->id, std::move(placed));
    }
    for (const Cell cell : spawns.food) {
        position.food.add(cell);
    }
    if (!spawns.items.isEmpty()) {
        position.addItems(spawns.items);
    }
    if (spawns.hazards) {
        position.hazards.keepFirst(spawns.hazards->kept);
        for (const Cell cell : spawns.hazards->added) {
            position.hazards.add(cell);
        }
    }
}

std::optional<HazardChange> changeBetween(const std::vector<Cell>& before,
                                          const std::vector<Cell>& after)
{
    if (before == after) {
        return std::nullopt;
    }
    const auto firstNew = std::ranges::mismatch(before, after).in2;
    return HazardChange{static_cast<int>(firstNew - after.begin()), {firstNew, after.end()}};
}

} // namespace snakelab
