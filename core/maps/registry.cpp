#include "core/maps/map_families.h"
#include "core/maps/trails.h"

#include <algorithm>

namespace snakelab {

namespace {

class EmptyMap final : public GameMap {
public:
    using GameMap::GameMap;
    void adjust(Rules& rules) const override { rules.feeding = Feeding::None; }

private:
    std::vector<Cell> newFood(const Position& position, const Rules& rules,
                              RandomSource& random) const override
    {
        return rules.feeding == Feeding::None ? std::vector<Cell>()
                                              : GameMap::newFood(position, rules, random);
    }
};

class RoyaleMap final : public GameMap {
public:
    using GameMap::GameMap;
    void adjust(Rules& rules) const override { rules.closesIn = true; }
};

MapList makeMaps()
{
    MapList maps;
    maps.push_back(std::make_unique<GameMap>(
        MapInfo{.name = "standard",
                .title = Text::tr("Standard"),
                .description = Text::tr("An open board with food here and there."),
                .isOpen = true}));
    maps.push_back(
        std::make_unique<EmptyMap>(MapInfo{.name = "empty",
                                           .title = Text::tr("Empty"),
                                           .description = Text::tr("There is no food at all."),
                                           .isOpen = true}));
    maps.push_back(std::make_unique<RoyaleMap>(
        MapInfo{.name = "royale",
                .title = Text::tr("Royale"),
                .description = Text::tr("Hazards close in from the sides."),
                .isOpen = true}));
    maps.push_back(std::make_unique<HazardMap>(
        MapInfo{.name = snailMapName,
                .title = Text::tr("Snail Mode"),
                .description =
                    Text::tr("Each snake leaves a trail of hazards, as deep as the snake is long."),
                .hazardRule = HazardRule::Trails},
        nullptr, [](const Position& position, const Rules&, const RandomSource&) {
            return changeBetween(position.hazards.cells(), nextTrails(position));
        }));
    addWalledMaps(maps);
    addPatternMaps(maps);
    addSpreadingMaps(maps);
    addSoloMaze(maps);
    return maps;
}

} // namespace

std::span<const GameMap* const> allMaps()
{
    static const MapList owned = makeMaps();
    static const std::vector<const GameMap*> maps = [] {
        std::vector<const GameMap*> list;
        std::ranges::transform(owned, std::back_inserter(list),
                               [](const auto& map) { return map.get(); });
        return list;
    }();
    return maps;
}

const GameMap* findMap(std::string_view name)
{
    const auto maps = allMaps();
    const auto found = std::ranges::find_if(maps, [name](const GameMap* map) {
        return map->name() == name || equalIgnoringCase(map->name(), name);
    });
    return found == maps.end() ? nullptr : *found;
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
    return map != nullptr && map->info().limits.allows(rules.grid) ? *map : *allMaps().front();
}

bool isOnStandardMap(const Rules& rules)
{
    return rules.map == allMaps().front()->name();
}

} // namespace snakelab
