#include "core/maps/food.h"

namespace snakelab {

int foodWanted(const Position& position, const Rules& rules, Dice& dice)
{
    if (rules.feeding == Feeding::None) {
        return 0;
    }
    if (position.food.size() < rules.minimumFood) {
        return rules.minimumFood - position.food.size();
    }
    // One less than the setting says, as in the official engine.
    return rules.feeding == Feeding::Battlesnake && dice.below(100) < rules.foodSpawnChance - 1 ? 1
                                                                                                : 0;
}

std::vector<Cell> drawFood(const Position& position, const Rules& rules, int count, Dice& dice)
{
    CellSet free = position.vacantSet;
    for (const Cell cell : position.food.cells()) {
        free.erase(cell);
    }
    if (rules.feeding == Feeding::Battlesnake) {
        for (const SnakeId id : position.living()) {
            for (const Direction direction : directions) {
                free.erase(position.terrain.neighbour(position.snakes[id].body.head(), direction));
            }
        }
    }
    std::vector<Cell> food;
    for (; count > 0 && !free.isEmpty(); --count) {
        food.push_back(free.nth(dice.below(free.size())));
        free.erase(food.back());
    }
    return food;
}

} // namespace snakelab
