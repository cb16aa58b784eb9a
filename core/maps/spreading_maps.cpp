#include "core/maps/area.h"
#include "core/maps/map_families.h"

#include <algorithm>

namespace snakelab {

// Hazards spread over these maps in an order that chance decides. The seed of a recording is not
// known, so each map reads from the board how far they have come, and goes on from there. Where
// royale wipes the map's hazards on every turn, only the seed can tell.

namespace {

Cell drawOrigin(const Position& position, const Rules& rules, Generator& generator, Area choice)
{
    const int x = generator.between(choice.left, choice.right);
    const Cell drawn(x, generator.between(choice.bottom, choice.top));
    return rules.closesIn || position.hazards.isEmpty() ? drawn : position.hazards.cells().front();
}

bool isCovered(const Position& position)
{
    return position.hazards.size() == position.grid.area();
}

/// Returns the ring's cells that are on the board.
std::vector<Cell> ringAround(Cell origin, int reach, Grid grid)
{
    std::vector<Cell> cells =
        Area::around(origin, reach).cellsOutside(Area::around(origin, reach - 1));
    std::erase_if(cells, [grid](Cell cell) { return !grid.contains(cell); });
    return cells;
}

/// Adds the cell that is due, of a list from which one is added on every other turn.
std::optional<HazardChange> addNextOf(const std::vector<Cell>& list, const Position& position,
                                      const Rules& rules)
{
    const auto next =
        rules.closesIn
            ? list.begin() + std::min<std::ptrdiff_t>(position.turn / 2 - 1, std::ssize(list))
            : std::ranges::find_if(list,
                                   [&](Cell cell) { return !position.hazards.contains(cell); });
    return next == list.end() ? std::nullopt : adding(position, {*next});
}

std::optional<HazardChange> scatter(const Position& position, const Rules& rules,
                                    const RandomSource& random)
{
    if (position.turn % 2 != 0) {
        return std::nullopt;
    }
    std::vector<Cell> cells = Area::of(position.grid).cells();
    random.generator(0, Dice::Purpose::Hazards).shuffle(cells);
    return addNextOf(cells, position, rules);
}

/// Each ring runs clockwise from the cell to the right of its top-left corner.
Cell cellOfSpiral(Cell origin, int index)
{
    using enum Direction;
    int reach = 0;
    for (; index > 8 * reach; ++reach) {
        index -= 8 * reach;
    }
    Cell cell(origin.x - reach, origin.y + reach);
    for (int walked = 0; walked < index; ++walked) {
        cell = shifted(cell, std::array{Right, Down, Left, Up}[walked / (2 * reach)]);
    }
    return cell;
}

std::optional<HazardChange> spiral(const Position& position, const Rules& rules,
                                   const RandomSource& random)
{
    if (position.turn % 3 != 0) {
        return std::nullopt;
    }
    const Grid grid = position.grid;
    const int marginX = 3 * grid.width / 10;
    const int marginY = 3 * grid.height / 10;
    Generator generator = random.generator(0, Dice::Purpose::Hazards);
    const Cell origin =
        drawOrigin(position, rules, generator,
                   {marginX, grid.width - 1 - marginX, marginY, grid.height - 1 - marginY});
    const Cell cell = cellOfSpiral(origin, position.turn / 3 - 1);
    return grid.contains(cell) ? adding(position, {cell}) : std::nullopt;
}

Area grown(Area box, Grid grid, Generator& generator)
{
    using enum Direction;
    std::vector<Direction> sides;
    for (const auto& [side, hasRoom] : {std::pair(Left, box.left > 0),
                                        {Up, box.top < grid.height - 1},
                                        {Right, box.right < grid.width - 1},
                                        {Down, box.bottom > 0}}) {
        if (hasRoom) {
            sides.push_back(side);
        }
    }
    if (!sides.empty()) {
        box.moveSide(generator.pick(sides), 1);
    }
    return box;
}

std::optional<HazardChange> growBox(const Position& position, const Rules& rules,
                                    const RandomSource& random)
{
    if (position.turn % 12 != 1 || isCovered(position)) {
        return std::nullopt;
    }
    const Grid grid = position.grid;
    Generator generator = random.generator(0, Dice::Purpose::Hazards);
    const Cell origin =
        drawOrigin(position, rules, generator, {2, grid.width - 2, 2, grid.height - 2});
    if (position.turn == 1) {
        return adding(position, {origin});
    }
    Area box = Area::around(origin, 0);
    for (int earlier = std::min(position.turn / 12 - 1, grid.width + grid.height); earlier > 0;
         --earlier) {
        box = grown(box, grid, generator);
    }
    if (!rules.closesIn && !position.hazards.isEmpty()) {
        std::vector<Cell> covered = position.hazards.cells();
        std::erase_if(covered, [grid](Cell cell) { return !grid.contains(cell); });
        box = Area::holding(covered);
    }
    return adding(position, grown(box, grid, generator).cellsOutside(box));
}

/// This map and the next really do draw the origin's y from the board's width.
std::optional<HazardChange> expandBox(const Position& position, const Rules& rules,
                                      const RandomSource& random)
{
    if (position.turn % 20 != 1 || isCovered(position) || position.turn / 20 > 2 * Grid::maxSide) {
        return std::nullopt;
    }
    const int last = position.grid.width - 2;
    Generator generator = random.generator(0, Dice::Purpose::Hazards);
    const Cell origin = drawOrigin(position, rules, generator, {2, last, 2, last});
    return adding(position, position.turn == 1
                                ? std::vector{origin}
                                : ringAround(origin, position.turn / 20, position.grid));
}

std::optional<HazardChange> expandScatter(const Position& position, const Rules& rules,
                                          const RandomSource& random)
{
    if (position.turn % 2 != 1 || isCovered(position)) {
        return std::nullopt;
    }
    const Grid grid = position.grid;
    Generator generator = random.generator(0, Dice::Purpose::Hazards);
    const Cell origin =
        drawOrigin(position, rules, generator, {1, grid.width - 1, 1, grid.width - 1});
    if (position.turn == 1) {
        return adding(position, {origin});
    }
    std::vector<Cell> cells;
    for (int reach = 1;
         reach < std::max(grid.width, grid.height) && std::ssize(cells) <= position.turn; ++reach) {
        std::vector<Cell> ring = ringAround(origin, reach, grid);
        generator.shuffle(ring);
        cells.insert(cells.end(), ring.begin(), ring.end());
    }
    return addNextOf(cells, position, rules);
}

} // namespace

void addSpreadingMaps(MapList& maps)
{
    const auto add = [&maps](MapInfo info, int minSide, HazardMap::NextHazards next) {
        info.limits.minSide = minSide;
        info.hazardRule = HazardRule::Timetable;
        maps.push_back(std::make_unique<HazardMap>(std::move(info), nullptr, next));
    };
    add({"hz_spiral", Text::tr("Spiral"),
         Text::tr("A spiral of hazards winds outward, by one cell in three turns.")},
        1, spiral);
    add({"hz_scatter", Text::tr("Scatter"),
         Text::tr("A hazard falls on a random cell on every other turn.")},
        1, scatter);
    add({"hz_grow_box", Text::tr("Growing Box"),
         Text::tr("A box of hazards grows on one side every 12 turns.")},
        4, growBox);
    add({"hz_expand_box", Text::tr("Expanding Box"),
         Text::tr("A box of hazards grows on all sides every 20 turns.")},
        4, expandBox);
    add({"hz_expand_scatter", Text::tr("Expanding Scatter"),
         Text::tr("Hazards spread from one cell, ring by ring.")},
        2, expandScatter);
}

} // namespace snakelab
