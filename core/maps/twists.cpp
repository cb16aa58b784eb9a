#include "core/maps/twists.h"

#include "core/maps/food.h"

#include <algorithm>

namespace snakelab {

namespace {

constexpr int turnsPerBonus = 45;
/// A new wall is at least this many moves from every head, and twice as many straight ahead.
constexpr int wallClearance = 4;

CellSet placesForAWall(const Position& position)
{
    const Terrain& terrain = position.terrain;
    const std::vector<int> distances = terrain.distancesFrom(position.heads());
    CellSet places = position.vacantSet;
    for (const Cell cell : position.vacantSet.cells()) {
        const bool isBesidePortal = std::ranges::any_of(directions, [&](Direction direction) {
            return terrain.portalAt(shifted(cell, direction)).has_value();
        });
        places.set(cell, distances[position.grid.indexOf(cell)] >= wallClearance &&
                             !isBesidePortal && !position.hasMealAt(cell));
    }
    for (const SnakeId id : position.living()) {
        Cell cell = position.snakes[id].body.head();
        for (int ahead = 0; ahead < 2 * wallClearance; ++ahead) {
            cell = terrain.neighbour(cell, position.snakes[id].heading);
            places.erase(cell);
        }
    }
    return places;
}

bool leavesWaysOpen(const Position& position, Cell wall)
{
    Items items = position.terrain.items();
    items.add({ItemKind::Wall, {wall}});
    const Terrain after(position.grid, items);
    std::vector<Cell> beside;
    std::ranges::copy_if(after.neighbours(wall), std::back_inserter(beside),
                         [&](Cell cell) { return !after.isBlocked(cell); });
    const std::vector<int> distances =
        after.distancesFrom(std::span(beside).first(std::min<std::size_t>(beside.size(), 1)));
    return std::ranges::all_of(beside, [&](Cell cell) {
        return distances[position.grid.indexOf(cell)] >= 0 && after.exitsOf(cell) > 1;
    });
}

/// Food that is replaced tells of a meal. Where there is no food, growing counts as one.
int mealsOfTurn(const SpawnDelta& spawns, const Position& position, const Rules& rules)
{
    if (rules.growEvery > 0) {
        return position.turn % rules.growEvery == 0 ? 1 : 0;
    }
    return std::min(static_cast<int>(spawns.food.size()), position.living().size());
}

} // namespace

std::optional<Cell> drawWall(const Position& position, Dice& dice)
{
    CellSet places = placesForAWall(position);
    for (int tries = 0; tries < 30 && !places.isEmpty(); ++tries) {
        const Cell cell = places.nth(dice.below(places.size()));
        if (leavesWaysOpen(position, cell)) {
            return cell;
        }
        places.erase(cell);
    }
    return std::nullopt;
}

void addTwists(SpawnDelta& spawns, const Position& position, const Rules& rules, Seed seed)
{
    const auto soFar = [&] {
        Position next = position;
        apply(next, spawns);
        return next;
    };
    if (rules.twists.buildsWalls) {
        Dice dice(seed, position.turn, Dice::Purpose::Walls);
        for (int meals = mealsOfTurn(spawns, position, rules); meals > 0; --meals) {
            if (const auto wall = drawWall(soFar(), dice)) {
                spawns.items.add({ItemKind::Wall, {*wall}});
            }
        }
    }
    if (rules.twists.hasBonus && position.pickups.of(ItemKind::Bonus).empty() &&
        !position.living().isEmpty()) {
        if (Generator generator(Dice(seed, position.turn, Dice::Purpose::Bonus));
            generator.below(turnsPerBonus) == 0) {
            for (const Cell cell : drawFood(soFar(), rules, 1, generator)) {
                spawns.items.add(std::vector{freshItem(ItemKind::Bonus, cell, position.grid)});
            }
        }
    }
}

} // namespace snakelab
