#include "core/maps/food.h"

namespace snakelab {

namespace {

CellSet withinReach(const Position& position, const CellSet& free)
{
    const std::vector<int> distances = position.terrain.distancesFrom(position.heads());
    CellSet good = free;
    for (const Cell cell : free.cells()) {
        good.set(cell,
                 distances[position.grid.indexOf(cell)] >= 0 && position.terrain.exitsOf(cell) > 1);
    }
    return good;
}

/// Choosing by the cell and not by its rank makes the choice nearly independent of where the snakes
/// lie.
Cell drawOfAllCells(const CellSet& free, Grid grid, Dice& dice)
{
    for (int tries = 0; tries < 64; ++tries) {
        if (const Cell cell = grid.cellAt(dice.below(grid.area())); free.contains(cell)) {
            return cell;
        }
    }
    return free.nth(dice.below(free.size()));
}

} // namespace

Dice foodDice(const Position& position, const Rules& rules, Seed seed)
{
    int time = position.turn;
    if (rules.goal > 0 && rules.feeding == Feeding::Fixed) {
        time = 0;
        for (const Snake& snake : position.snakes) {
            time += snake.body.size();
        }
    }
    return {seed, time, Dice::Purpose::Food};
}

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
    if (position.bonus) {
        free.erase(position.bonus->cell);
    }
    if (rules.feeding == Feeding::Battlesnake) {
        for (const SnakeId id : position.living()) {
            for (const Direction direction : directions) {
                free.erase(position.terrain.neighbour(position.snakes[id].body.head(), direction));
            }
        }
    }
    if (position.terrain.hasObstacles()) {
        if (CellSet good = withinReach(position, free); good.size() >= count) {
            free = std::move(good);
        }
    }
    std::vector<Cell> food;
    for (; count > 0 && !free.isEmpty(); --count) {
        food.push_back(rules.goal > 0 ? drawOfAllCells(free, position.grid, dice)
                                      : free.nth(dice.below(free.size())));
        free.erase(food.back());
    }
    return food;
}

} // namespace snakelab
