#include "core/replay/position_edits.h"

#include "core/rules/spawn_delta.h"

namespace snakelab {

namespace {

/// Returns false if a snake is in the way, or a cell is off the board.
bool makeRoomAt(Position& position, std::span<const Cell> cells)
{
    if (std::ranges::any_of(cells, [&](Cell cell) {
            return !position.grid.contains(cell) || position.segmentsAt(cell) > 0;
        })) {
        return false;
    }
    for (const Cell cell : cells) {
        clearBuilt(position, cell);
        position.food.removeAll(cell);
    }
    return true;
}

} // namespace

Snake absentSnake(Turn turn)
{
    return {.elimination = Elimination{turn, Cause::Unknown, {}, false}};
}

void removeSnake(Position& position, SnakeId id)
{
    position.replaceSnake(id, absentSnake(position.turn));
}

std::optional<SnakeId> snakeAt(const Position& position, Cell cell)
{
    for (const SnakeId id : position.living()) {
        if (std::ranges::count(position.snakes[id].body.cells(), cell) > 0) {
            return id;
        }
    }
    return std::nullopt;
}

void drawSnake(Position& position, SnakeId id, std::span<const Cell> path)
{
    std::vector<Cell> cells{path.front()};
    for (const Cell target : path) {
        while (cells.back() != target) {
            const Cell from = cells.back();
            using enum Direction;
            const Cell next = shifted(from, from.x != target.x  ? (from.x < target.x ? Right : Left)
                                            : from.y < target.y ? Up
                                                                : Down);
            cells.erase(std::ranges::find(cells, next), cells.end());
            cells.push_back(next);
        }
    }
    std::ranges::reverse(cells);
    Snake snake{Body(cells),
                position.snakes[id].isAlive() ? position.snakes[id].health : maxHealth};
    snake.heading = headingOf(snake.body, position.terrain);
    snake.points = position.snakes[id].points;
    position.replaceSnake(id, std::move(snake));
}

void dragSnake(Position& position, SnakeId id, Cell from, Cell to)
{
    const Grid grid = position.grid;
    Snake snake = position.snakes[id];
    std::vector<Cell> cells = snake.body.cells();
    for (Cell& cell : cells) {
        cell = {cell.x + to.x - from.x, cell.y + to.y - from.y};
        cell = grid.wraps
                   ? Cell((cell.x + grid.width) % grid.width, (cell.y + grid.height) % grid.height)
                   : cell;
        if (!grid.contains(cell)) {
            return;
        }
    }
    snake.body = Body(cells);
    position.replaceSnake(id, std::move(snake));
}

void clearBuilt(Position& position, Cell cell)
{
    if (position.terrain.isBuiltOn(cell)) {
        Obstacles obstacles = position.terrain.obstacles();
        std::erase(obstacles.walls, cell);
        std::erase_if(obstacles.portals, [cell](const Portal& portal) {
            return std::ranges::count(portal, cell) > 0;
        });
        position.build(obstacles);
    }
    if (position.bonus && position.bonus->cell == cell) {
        position.bonus.reset();
    }
}

void putWall(Position& position, Cell cell)
{
    if (makeRoomAt(position, {&cell, 1})) {
        apply(position, {.walls = {cell}});
    }
}

void putPortal(Position& position, const Portal& portal)
{
    if (portal[0] != portal[1] && position.terrain.obstacles().portals.size() < maxPortals &&
        makeRoomAt(position, portal)) {
        Obstacles obstacles = position.terrain.obstacles();
        obstacles.portals.push_back(portal);
        position.build(obstacles);
    }
}

void putBonus(Position& position, Cell cell)
{
    if (makeRoomAt(position, {&cell, 1})) {
        position.bonus = freshBonus(cell, position.grid);
    }
}

void mark(CellBag& bag, Cell cell, bool isPresent)
{
    if (!isPresent) {
        bag.removeAll(cell);
    } else if (!bag.contains(cell)) {
        bag.add(cell);
    }
}

} // namespace snakelab
