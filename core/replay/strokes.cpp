#include "core/replay/strokes.h"

#include "core/replay/position_edits.h"
#include "core/rules/twisted_turn.h"

#include <cmath>

namespace snakelab {
namespace {

void addStraightLine(std::vector<Cell>& cells, Cell from, Cell to)
{
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    const auto along = [steps](int delta, int step) {
        return static_cast<int>(std::lround(static_cast<double>(delta) * step / steps));
    };
    for (int step = 0; step <= steps; ++step) {
        cells.emplace_back(from.x + along(to.x - from.x, step),
                           from.y + along(to.y - from.y, step));
    }
}

std::vector<Cell> shapeOf(const Stroke& stroke)
{
    const Cell from = stroke.path.front();
    const Cell to = stroke.path.back();
    std::vector<Cell> cells{from};
    if (stroke.shape == Stroke::Shape::Free) {
        // A fast pointer skips cells, which would leave holes in a wall.
        for (const Cell cell : stroke.path) {
            addStraightLine(cells, cells.back(), cell);
        }
    } else if (stroke.shape == Stroke::Shape::Line) {
        addStraightLine(cells, from, to);
    } else {
        for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
            if (stroke.shape == Stroke::Shape::Block || y == from.y || y == to.y) {
                addStraightLine(cells, {from.x, y}, {to.x, y});
            }
            cells.insert(cells.end(), {Cell(from.x, y), Cell(to.x, y)});
        }
    }
    return cells;
}

CellSet cellsCoveredBy(const Stroke& stroke, Grid grid)
{
    CellSet covered(grid);
    for (const Cell cell : shapeOf(stroke)) {
        for (const int x :
             {int{cell.x}, stroke.mirrorsLeftRight ? grid.width - 1 - cell.x : cell.x}) {
            for (const int y :
                 {int{cell.y}, stroke.mirrorsTopBottom ? grid.height - 1 - cell.y : cell.y}) {
                covered.setAt(grid.indexOf({x, y}), true);
            }
        }
    }
    return covered;
}

void coverBag(CellBag& bag, Grid grid, const CellSet& covered, bool adds)
{
    std::vector<Cell> cells = bag.cells();
    if (adds) {
        std::ranges::copy_if(covered.cells(), std::back_inserter(cells),
                             [&bag](Cell cell) { return !bag.contains(cell); });
    } else {
        std::erase_if(cells, [&covered](Cell cell) { return covered.contains(cell); });
    }
    bag = CellBag(grid, cells);
}

void cover(Position& position, const Stroke& stroke)
{
    using enum Stroke::Tool;
    const Grid grid = position.grid;
    const Cell first = stroke.path.front();
    CellSet covered = cellsCoveredBy(stroke, grid);
    if (stroke.tool == Food || stroke.tool == Hazard) {
        CellBag& bag = stroke.tool == Food ? position.food : position.hazards;
        coverBag(bag, grid, covered, !bag.contains(first));
        position.setItems(position.items().where([&](const auto& item) {
            return !item.type().holdsFood || position.food.contains(item.cell);
        }));
        return;
    }
    const bool builds = stroke.tool == Item && position.items().at(first) == nullptr;
    for (const Cell cell : covered.cells()) {
        if (position.segmentsAt(cell) > 0 && stroke.tool == Erase) {
            removeSnake(position, *snakeAt(position, cell));
        } else if (position.segmentsAt(cell) > 0) {
            covered.setAt(grid.indexOf(cell), false);
        }
    }
    Items items =
        itemsWithout(position.items(), [&covered](Cell cell) { return covered.contains(cell); });
    if (builds) {
        items.add(freshItems(stroke.kind, covered.cells(), grid));
    }
    position.setItems(items);
    if (builds || stroke.tool == Erase) {
        coverBag(position.food, grid, covered,
                 builds && snakelab::Item{stroke.kind}.type().holdsFood);
    }
    if (stroke.tool == Erase) {
        coverBag(position.hazards, grid, covered, false);
    }
}

} // namespace

Position withStroke(Position position, const Stroke& stroke)
{
    const Cell first = stroke.path.front();
    const Cell last = stroke.path.back();
    if (stroke.coversCells()) {
        cover(position, stroke);
    } else if (stroke.tool == Stroke::Tool::DrawSnake) {
        drawSnake(position, stroke.snake, stroke.path);
    } else if (stroke.tool == Stroke::Tool::Item) {
        putItem(position, stroke.kind,
                stroke.places(ItemType::Layout::Pairs) ? std::vector{first, last}
                                                       : std::vector{last});
    } else if (stroke.tool == Stroke::Tool::FoodPair) {
        putFoodPair(position, first, last);
    } else if (const auto id = snakeAt(position, first);
               id && stroke.tool == Stroke::Tool::TurnSnake) {
        position.replaceSnake(*id, turnedAround(position.snakes[*id], position.terrain));
    } else if (id) {
        dragSnake(position, *id, first, last);
    }
    return position;
}

} // namespace snakelab
