#include "core/maps/game_map.h"

#include "core/maps/food.h"
#include "core/maps/royale.h"
#include "core/maps/starts.h"
#include "core/maps/twists.h"

#include <algorithm>

namespace snakelab {

namespace {

std::optional<Problem> validateForMap(const MapInfo& map, const Rules& rules, int snakeCount)
{
    const MapLimits& limits = map.limits;
    // The official engine has neither our modes nor our crowds.
    const bool isOpen = map.isOpen && !rules.hasOfficialGenerator;
    if (rules.start != Start::Battlesnake && !isOpen) {
        return Problem{Text::tr("The map %1 goes with the Battlesnake modes only.").arg(map.name)};
    }
    if (!limits.allows(rules.grid)) {
        Text cause = limits.minSide
                         ? Text::tr("The map %1 needs a board of at least %2, not %3×%4.")
                         : Text::tr("The map %1 needs one of the boards %2, not %3×%4.");
        const MapLimits named = limits.minSide ? MapLimits{squares({*limits.minSide})} : limits;
        return Problem{std::move(cause)
                           .arg(map.name)
                           .arg(named.listOfSizes("×"))
                           .arg(rules.grid.width)
                           .arg(rules.grid.height)};
    }
    if (isOpen && (snakeCount < 1 || snakeCount > maxSnakes)) {
        return Problem{
            Text::tr("A game has %1 to %2 snakes, not %3.").arg(1).arg(maxSnakes).arg(snakeCount)};
    }
    if (!isOpen && (snakeCount < 1 || snakeCount > limits.maxSnakes)) {
        return Problem{
            limits.maxSnakes == 1
                ? Text::tr("The map %1 takes 1 snake, not %2.").arg(map.name).arg(snakeCount)
                : Text::tr("The map %1 takes 1 to %2 snakes, not %3.")
                      .arg(map.name)
                      .arg(limits.maxSnakes)
                      .arg(snakeCount)};
    }
    if (rules.closesIn && rules.shrinkEvery < 1) {
        return Problem{Text::tr("Hazards cannot close in every 0 turns.")};
    }
    return std::nullopt;
}

} // namespace

bool MapLimits::allows(Grid grid) const
{
    grid.wraps = false;
    return minSide ? std::min(grid.width, grid.height) >= *minSide
                   : std::ranges::count(sizes, grid) > 0;
}

std::string MapLimits::listOfSizes(std::string_view times) const
{
    std::string list;
    for (const Grid size : sizes) {
        list.append(list.empty() ? "" : " ")
            .append(std::to_string(size.width))
            .append(times)
            .append(std::to_string(size.height));
    }
    return list;
}

std::vector<Grid> squares(std::initializer_list<int> sides)
{
    std::vector<Grid> sizes;
    for (const int side : sides) {
        sizes.push_back({side, side});
    }
    return sizes;
}

std::optional<Problem> GameMap::setUp(Position& position, const Rules& rules, int snakeCount,
                                      RandomSource& random) const
{
    Generator generator = random.generator(0, Dice::Purpose::Start);
    auto problem = placeSnakes(position, rules, snakeCount, generator);
    if (!problem && rules.feeding == Feeding::Fixed) {
        apply(position, {drawFood(position, rules, leastFoodOf(rules), generator)});
    }
    return problem;
}

SpawnDelta GameMap::update(const Position& position, const Rules& rules, RandomSource& random) const
{
    // On an open map the hazards stay as they are between two steps.
    if (!rules.closesIn || rules.shrinkEvery < 1 ||
        (m_info.isOpen && position.turn % rules.shrinkEvery != 0)) {
        return changes(position, rules, random);
    }
    Position closed = position;
    closed.hazards = CellBag(position.grid, royaleHazards(position, rules, random));
    SpawnDelta spawns = changes(closed, rules, random);
    apply(closed, spawns);
    spawns.hazards = changeBetween(position.hazards.cells(), closed.hazards.cells());
    return spawns;
}

std::vector<Cell> GameMap::foodInVariation(const Position& position, const Rules& rules,
                                           RandomSource& random, std::vector<Cell> recorded) const
{
    if (position.food.size() + std::ssize(recorded) < leastFoodOf(rules)) {
        Position fed = position;
        apply(fed, {recorded});
        std::ranges::copy(newFood(fed, rules, random), std::back_inserter(recorded));
    }
    return recorded;
}

SpawnDelta GameMap::changes(const Position& position, const Rules& rules,
                            RandomSource& random) const
{
    return {newFood(position, rules, random)};
}

std::vector<Cell> GameMap::newFood(const Position& position, const Rules& rules,
                                   RandomSource& random) const
{
    return standardFood(position, rules, random);
}

Rules onMap(Rules rules, const GameMap& map)
{
    rules.map = map.name();
    map.adjust(rules);
    return rules;
}

Result<Position> startPosition(const Rules& rules, int snakeCount, Seed seed)
{
    const GameMap* named = findMap(rules.map);
    const GameMap& map = named != nullptr ? *named : mapOf(rules);
    const Grid grid = rules.grid;
    if (std::min(grid.width, grid.height) < 1 ||
        std::max(grid.width, grid.height) > Grid::maxSide) {
        return Problem{Text::tr("A board has %1 to %2 cells a side, not %3×%4.")
                           .arg(1)
                           .arg(Grid::maxSide)
                           .arg(grid.width)
                           .arg(grid.height)};
    }
    if (auto problem = validateForMap(map.info(), rules, snakeCount)) {
        return std::move(*problem);
    }
    if (rules.startLength < 1 || rules.startLength > grid.area()) {
        return Problem{Text::tr("On this board the start length is 1 to %1, not %2.")
                           .arg(grid.area())
                           .arg(rules.startLength)};
    }
    if (rules.goal > 0 && rules.startLength + rules.goal > grid.area()) {
        return Problem{Text::tr("On this board a snake can eat at most %1 {apple|apples}, not %2.")
                           .arg(grid.area() - rules.startLength)
                           .arg(rules.goal)};
    }
    Position position(grid);
    RandomSource random(rules, seed);
    if (auto problem = map.setUp(position, rules, snakeCount, random)) {
        return std::move(*problem);
    }
    if (rules.feeding == Feeding::None) {
        position.food.keepFirst(0);
    }
    twistFirstApples(position, rules, seed);
    return position;
}

} // namespace snakelab
