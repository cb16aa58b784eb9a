#include "core/maps/game_map.h"

#include "core/maps/standard_maps.h"

#include <algorithm>

namespace snakelab {

std::span<const GameMap* const> allMaps()
{
    static const StandardMap standard;
    static const EmptyMap empty;
    static const RoyaleMap royale;
    static const auto maps = std::to_array<const GameMap*>({&standard, &empty, &royale});
    return maps;
}

const GameMap* findMap(std::string_view name)
{
    const auto found = std::ranges::find_if(
        allMaps(), [name](const GameMap* map) { return equalIgnoringCase(map->name(), name); });
    return found == allMaps().end() ? nullptr : *found;
}

std::string listOfMaps()
{
    std::string list;
    for (const GameMap* map : allMaps()) {
        list.append(list.empty() ? "" : ", ").append(map->name());
    }
    return list;
}

const GameMap& mapOf(const Rules& rules)
{
    const GameMap* map = findMap(rules.map);
    return map != nullptr ? *map : *allMaps().front();
}

bool isOnStandardMap(const Rules& rules)
{
    return rules.map == allMaps().front()->name();
}

Rules onMap(Rules rules, const GameMap& map)
{
    rules.map = map.name();
    map.adjust(rules);
    return rules;
}

Result<Position> startPosition(const Rules& rules, int snakeCount, Seed seed)
{
    const GameMap& map = mapOf(rules);
    const MapLimits limits = map.limits();
    const Grid grid = rules.grid;
    if (std::min(grid.width, grid.height) < limits.minSide ||
        std::max(grid.width, grid.height) > limits.maxSide) {
        return Problem{Text::tr("A board has %1 to %2 cells a side, not %3×%4.")
                           .arg(limits.minSide)
                           .arg(limits.maxSide)
                           .arg(grid.width)
                           .arg(grid.height)};
    }
    if (snakeCount < limits.minSnakes || snakeCount > limits.maxSnakes) {
        return Problem{Text::tr("A game has %1 to %2 snakes, not %3.")
                           .arg(limits.minSnakes)
                           .arg(limits.maxSnakes)
                           .arg(snakeCount)};
    }
    if (rules.startLength < 1 || rules.startLength > grid.area()) {
        return Problem{Text::tr("On this board the start length is 1 to %1, not %2.")
                           .arg(grid.area())
                           .arg(rules.startLength)};
    }
    Position position(grid);
    Dice dice(seed, 0, Dice::Purpose::Start);
    if (auto problem = map.setUp(position, rules, snakeCount, dice)) {
        return std::move(*problem);
    }
    return position;
}

} // namespace snakelab
