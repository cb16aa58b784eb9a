#include "core/maps/food.h"

#include "core/base/inlining.h"
#include "core/maps/twists.h"
#include "core/rules/spawn_delta.h"
#include "core/rules/twisted_turn.h"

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

/// Returns whether a cell suits an apple under the twists. A snake needs room where it comes out of
/// a pair, and crumbling stone leaves blind alleys.
bool suitsTwists(const Position& position, Twists twists, Cell cell)
{
    const int exits = position.terrain.exitsOf(cell);
    return (!twists.has(Twist::Pairs) || exits == 4) &&
           (!twists.has(Twist::Statues) || exits >= 3) &&
           (!twists.has(Twist::Keys) || mayLock(position, cell));
}

/// Erases the cells next to a head. To the official engine, one across a wrapped edge is not.
void keepOffHead(CellSet& free, const Position& position, Cell head)
{
    free.eraseAround(head);
    if (position.terrain.hasObstacles()) {
        for (const Direction direction : directions) {
            if (position.grid.contains(shifted(head, direction))) {
                free.erase(position.terrain.neighbour(head, direction));
            }
        }
    }
}

/// Choosing by the cell and not by its rank makes the choice nearly independent of where the snakes
/// lie.
Cell drawOfAllCells(const CellSet& free, Grid grid, Generator& generator)
{
    for (int tries = 0; tries < 64; ++tries) {
        if (const Cell cell = grid.cellAt(generator.below(grid.area())); free.contains(cell)) {
            return cell;
        }
    }
    return generator.pickCell(free);
}

} // namespace

Generator foodGenerator(const Position& position, const Rules& rules, const RandomSource& random,
                        Dice::Purpose purpose)
{
    // The official engine counts a turn by the position that it began with.
    int time = position.turn - (rules.hasOfficialGenerator ? 1 : 0);
    if (rules.goal > 0 && rules.feeding == Feeding::Fixed) {
        time = 0;
        for (const Snake& snake : position.snakes) {
            time += snake.body.size();
        }
    }
    return random.generator(time, purpose);
}

SNAKELAB_FLATTEN std::vector<Cell> standardFood(const Position& position, const Rules& rules,
                                                const RandomSource& random,
                                                std::span<const Cell> barred)
{
    // The official program feeds constrictors too, and takes the food away again on the next turn.
    // The live arena does not.
    if (rules.feeding == Feeding::None &&
        (rules.growth != Growth::Constrictor || !rules.hasOfficialGenerator)) {
        return {};
    }
    Generator generator = foodGenerator(position, rules, random);
    int count = leastFoodOf(rules) - position.food.size();
    if (count <= 0) {
        count = rules.feeding != Feeding::Fixed && generator.isLucky(rules.foodSpawnChance) ? 1 : 0;
    }
    return count == 0 ? std::vector<Cell>() : drawFood(position, rules, count, generator, barred);
}

CellSet cellsFreeForFood(const Position& position, const Rules& rules)
{
    CellSet free = position.vacantSet;
    for (const Cell cell : position.food.cells()) {
        free.erase(cell);
    }
    for (const Item& item : position.pickups) {
        free.erase(item.cell);
    }
    if (rules.feeding == Feeding::Battlesnake ||
        (rules.feeding == Feeding::None && rules.growth == Growth::Constrictor)) {
        for (const Snake& snake : position.snakes) {
            if (snake.isAlive()) {
                keepOffHead(free, position, snake.body.head());
            }
        }
    }
    return free;
}

[[gnu::noinline]] std::vector<Cell> drawFood(const Position& position, const Rules& rules,
                                             int count, Generator& generator,
                                             std::span<const Cell> barred)
{
    CellSet free = cellsFreeForFood(position, rules);
    for (const Cell cell : barred) {
        free.erase(cell);
    }
    if (position.terrain.hasObstacles()) {
        if (CellSet good = withinReach(position, free); good.size() >= count) {
            free = std::move(good);
        }
    }
    if (rules.twists.hasAnyOf({Twist::Keys, Twist::Statues, Twist::Pairs})) {
        CellSet suited = free;
        for (const Cell cell : free.cells()) {
            suited.set(cell, suitsTwists(position, rules.twists, cell));
        }
        if (suited.size() >= count) {
            free = std::move(suited);
        }
    }
    if (rules.goal == 0) {
        return generator.pickCells(std::move(free), count);
    }
    std::vector<Cell> food;
    for (; count > 0 && !free.isEmpty(); --count) {
        food.push_back(drawOfAllCells(free, position.grid, generator));
        free.erase(food.back());
    }
    return food;
}

void addMissingFood(Position& position, const Rules& rules, Seed seed)
{
    if (rules.feeding == Feeding::Fixed) {
        Generator generator = foodGenerator(position, rules, RandomSource(rules, seed));
        apply(position,
              {drawFood(position, rules, leastFoodOf(rules) - position.food.size(), generator)});
    }
    twistFirstApples(position, rules, seed);
}

} // namespace snakelab
