#include "core/maps/standard_maps.h"

#include "core/maps/food.h"
#include "core/maps/starts.h"

#include <algorithm>

namespace snakelab {

namespace {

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

std::optional<Problem> StandardMap::setUp(Position& position, const Rules& rules, int snakeCount,
                                          Dice& dice) const
{
    auto problem = placeSnakes(position, rules, snakeCount, dice);
    if (!problem && rules.feeding == Feeding::Fixed) {
        apply(position, {drawFood(position, rules, rules.minimumFood, dice)});
    }
    return problem;
}

SpawnDelta StandardMap::update(const Position& position, const Rules& rules, Seed seed) const
{
    SpawnDelta spawns;
    Dice dice = foodDice(position, rules, seed);
    if (const int count = foodWanted(position, rules, dice); count > 0) {
        spawns.food = drawFood(position, rules, count, dice);
    }
    if (rules.closesIn && rules.shrinkEvery > 0 && position.turn % rules.shrinkEvery == 0) {
        spawns.hazards = closeIn(
            position, directions[Dice(seed, position.turn, Dice::Purpose::Hazards).below(4)]);
    }
    return spawns;
}

} // namespace snakelab
