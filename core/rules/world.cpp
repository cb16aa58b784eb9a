#include "core/rules/world.h"

namespace snakelab {

namespace {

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

/// Covers one side of the area that is still safe. That area is read from the board, so a recorded
/// game goes on closing in from wherever it stopped.
std::optional<HazardChange> closeIn(const Position& position, Direction side)
{
    std::vector<Cell> safe;
    for (int index = 0; index < position.grid.area(); ++index) {
        if (!position.hazards.contains(position.grid.cellAt(index))) {
            safe.push_back(position.grid.cellAt(index));
        }
    }
    if (safe.empty()) {
        return std::nullopt;
    }
    const Cell outward = shifted({}, side);
    const auto reach = [outward](Cell cell) { return cell.x * outward.x + cell.y * outward.y; };
    const int edge = reach(std::ranges::max(safe, {}, reach));
    std::erase_if(safe, [&](Cell cell) { return reach(cell) != edge; });
    return HazardChange{position.hazards.size(), std::move(safe)};
}

} // namespace

std::vector<Cell> drawFood(const Position& position, const Rules& rules, int count, Dice& dice)
{
    CellSet free = position.vacantSet;
    for (const Cell cell : position.food.cells()) {
        free.erase(cell);
    }
    if (rules.feeding == Feeding::Battlesnake) {
        for (const SnakeId id : position.living()) {
            for (const Direction direction : directions) {
                free.erase(position.grid.neighbour(position.snakes[id].body.head(), direction));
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

World drawWorld(const Position& position, const Rules& rules, Seed seed)
{
    World world;
    Dice dice(seed, position.turn, Dice::Purpose::Food);
    if (const int count = foodWanted(position, rules, dice); count > 0) {
        world.food = drawFood(position, rules, count, dice);
    }
    if (rules.closesIn && rules.shrinkEvery > 0 && position.turn % rules.shrinkEvery == 0) {
        world.hazards = closeIn(
            position, directions[Dice(seed, position.turn, Dice::Purpose::Hazards).below(4)]);
    }
    return world;
}

void apply(Position& position, const World& world)
{
    for (const Cell cell : world.food) {
        position.food.add(cell);
    }
    if (world.hazards) {
        position.hazards.keepFirst(world.hazards->kept);
        for (const Cell cell : world.hazards->added) {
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
