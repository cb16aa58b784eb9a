#include "core/maps/area.h"
#include "core/maps/map_families.h"
#include "core/maps/map_figures.h"
#include "core/maps/starts.h"

#include <algorithm>
#include <map>

namespace snakelab {

// The hazards of these maps form a pattern, which stays or changes at set times.

namespace {

using Pattern = Result<std::vector<Cell>>;

/// Returns every other outline from 1 to `deepest` cells in from the edge.
Pattern framesUpTo(int deepest, Grid grid)
{
    std::vector<Cell> cells;
    for (int depth = 1; depth <= deepest; depth += 2) {
        if (grid.height < depth + 3) {
            return Problem{Text::tr("At this width the map needs a board that is at least %1 high.")
                               .arg(deepest + 2 + deepest % 2)};
        }
        for (int x = depth; x < grid.width - depth; ++x) {
            cells.insert(cells.end(), {{x, depth}, {x, grid.height - 1 - depth}});
        }
        for (int y = depth + 1; y < grid.height - 1 - depth; ++y) {
            cells.insert(cells.end(), {{depth, y}, {grid.width - 1 - depth, y}});
        }
    }
    return cells;
}

Pattern columns(Grid grid, const RandomSource& /*random*/)
{
    std::vector<Cell> cells = Area::of(grid).cells();
    std::erase_if(cells, [](Cell cell) { return cell.x % 2 == 0 || cell.y % 2 == 0; });
    return cells;
}

std::optional<HazardChange> deepenSinkhole(const Position& position, const Rules& rules,
                                           const RandomSource& /*random*/)
{
    const int period = rules.shrinkEvery < 1 ? 10 : rules.shrinkEvery;
    const int age = position.turn - 2;
    const int reach = age / period;
    const Grid grid = position.grid;
    const int widest = grid.width == 7 || grid.width == 19 ? grid.width / 3 : 4;
    if (age < 0 || age % period != 0 || reach > widest) {
        return std::nullopt;
    }
    const Cell middle(grid.width / 2, grid.height / 2);
    std::vector<Cell> cells = Area::around(middle, reach).cells();
    std::erase_if(cells, [&](Cell cell) {
        return reach > 0 && std::abs(cell.x - middle.x) == reach &&
               std::abs(cell.y - middle.y) == reach;
    });
    return adding(position, std::move(cells));
}

Pattern pools(Grid grid, const RandomSource& random)
{
    static const std::map<int, std::vector<std::vector<Cell>>> byWidth{
        {7, {std::vector{Cell(3, 3)}}},
        {11, {{{3, 3}, {7, 7}}, {{3, 7}, {7, 3}}, {{3, 5}, {7, 5}}, {{5, 7}, {5, 3}}}},
        {19, {{{5, 5}, {13, 13}, {5, 13}, {13, 5}}, {{5, 10}, {13, 10}, {10, 13}, {10, 5}}}}};
    return random.generator(0, Dice::Purpose::Hazards).pick(byWidth.at(grid.width));
}

std::optional<HazardChange> dryUpPool(const Position& position, const Rules& rules,
                                      const RandomSource& random)
{
    const int age = position.turn - 1;
    if (age == 0 || rules.shrinkEvery < 1 || age % rules.shrinkEvery != 0 ||
        position.hazards.isEmpty()) {
        return std::nullopt;
    }
    // One run of draws serves the whole game, so those for the earlier pools are made again.
    Generator generator = random.generator(0, Dice::Purpose::Walls);
    std::vector<Cell> left = position.hazards.cells();
    for (int earlier = age / rules.shrinkEvery - 1; earlier > 0; --earlier) {
        generator.below(position.hazards.size() + earlier);
    }
    left[generator.below(position.hazards.size())] = left.back();
    left.pop_back();
    return changeBetween(position.hazards.cells(), left);
}

class HazardPits final : public GameMap {
public:
    using GameMap::GameMap;

    std::optional<Problem> setUp(Position& position, const Rules& rules, int snakeCount,
                                 RandomSource& random) const override
    {
        if (rules.shrinkEvery < 1) {
            return Problem{Text::tr("The pits cannot fill every 0 turns.")};
        }
        Generator generator = random.generator(0, Dice::Purpose::Start);
        std::vector<Cell> starts = figuresOf(name()).starts.front();
        generator.shuffle(starts);
        placeOn(position, rules, snakeCount, starts);
        addNearFood(position, generator);
        position.food.add(position.grid.centre());
        return std::nullopt;
    }

private:
    SpawnDelta changes(const Position& position, const Rules& rules,
                       RandomSource& random) const override
    {
        SpawnDelta spawns{newFood(position, rules, random)};
        if (const int age = position.turn - 1;
            rules.shrinkEvery > 0 && age % rules.shrinkEvery == 0) {
            std::vector<Cell> pits;
            for (int layers = std::min(age / rules.shrinkEvery % 7, 4); layers > 0; --layers) {
                std::ranges::copy(figuresOf(name()).hazards, std::back_inserter(pits));
            }
            spawns.hazards = changeBetween(position.hazards.cells(), pits);
        }
        return spawns;
    }
};

} // namespace

void addPatternMaps(MapList& maps)
{
    const auto add = [&maps](MapInfo info, HazardMap::FirstHazards first,
                             HazardMap::NextHazards next = nullptr) {
        maps.push_back(std::make_unique<HazardMap>(std::move(info), first, next));
    };
    add({"hz_inner_wall",
         Text::tr("Inner Wall"),
         Text::tr("A wall of hazards runs one cell in from the edge."),
         {MapInfo().limits.sizes, 4}},
        [](Grid grid, const RandomSource&) { return framesUpTo(1, grid); });
    add({"hz_rings", Text::tr("Rings"), Text::tr("Rings of hazards lie inside one another.")},
        [](Grid grid, const RandomSource&) { return framesUpTo(grid.width / 2 - 2, grid); });
    add({"hz_columns", Text::tr("Columns"),
         Text::tr("Hazards stand on every other cell of every other row.")},
        columns);
    add({"sinkholes",
         Text::tr("Sinkhole"),
         Text::tr("A hole in the middle grows wider and deeper."),
         {squares({7, 11, 19}), 1, 16, 8},
         HazardRule::Timetable},
        nullptr, deepenSinkhole);
    add({"healing_pools",
         Text::tr("Healing Pools"),
         Text::tr("Pools heal if the hazard damage is negative, and dry up one by one."),
         {squares({7, 11, 19}), std::nullopt, 16, 8},
         HazardRule::Timetable,
         -20},
        pools, dryUpPool);
    maps.push_back(std::make_unique<HazardPits>(
        MapInfo{"hz_hazard_pits",
                Text::tr("Hazard Pits"),
                Text::tr("Pits fill up with hazards, drain, and fill again."),
                {squares({11}), std::nullopt, 4},
                HazardRule::Timetable}));
}

} // namespace snakelab
