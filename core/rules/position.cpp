#include "core/rules/position.h"

#include "core/rules/dice.h"

namespace snakelab {

Position::Position(Grid shape)
    : grid(shape), terrain(shape), food(shape), hazards(shape), snakeSet(shape),
      vacantSet(CellSet::whole(shape)), segments(shape.area())
{
}

std::vector<Cell> Position::heads() const
{
    std::vector<Cell> cells;
    for (const SnakeId id : living()) {
        cells.push_back(snakes[id].body.head());
    }
    return cells;
}

void Position::build(const Obstacles& obstacles)
{
    const CellSet before = terrain.builtCells();
    terrain = Terrain(grid, obstacles);
    for (const Cell cell : before.difference(terrain.builtCells())) {
        vacantSet.set(cell, !terrain.isBuiltOn(cell) && segmentsAt(cell) == 0);
    }
}

SnakeId Position::addSnake(Snake snake)
{
    const SnakeId id = snakeId(snakes.size());
    snakes.emplace_back();
    replaceSnake(id, std::move(snake));
    return id;
}

void Position::replaceSnake(SnakeId id, Snake snake)
{
    Snake& kept = snakes[id];
    for (int i = 0; kept.isAlive() && i < kept.body.size(); ++i) {
        release(kept.body[i]);
    }
    kept = std::move(snake);
    for (int i = 0; kept.isAlive() && i < kept.body.size(); ++i) {
        occupy(kept.body[i]);
    }
}

Direction headingOf(const Body& body, const Terrain& terrain)
{
    if (body.size() < 2 || body[1] == body.head()) {
        return Direction::Up;
    }
    return terrain.directionBetween(body[1], body.head()).value_or(Direction::Up);
}

Cell crashCellOf(const Snake& snake, Grid grid)
{
    const Cell head = snake.body.head();
    return grid.contains(head) ? head : shifted(head, opposite(snake.heading));
}

std::uint64_t hashOf(const Position& position)
{
    std::uint64_t hash = 0;
    const auto add = [&](int value) { hash = mix(hash, static_cast<std::uint32_t>(value)); };
    const auto addCells = [&](const std::vector<Cell>& cells) {
        add(static_cast<int>(cells.size()));
        for (const Cell cell : cells) {
            add(cell.x * 65536 + cell.y);
        }
    };
    add(position.grid.width);
    add(position.grid.height);
    add(position.turn);
    for (const Snake& snake : position.snakes) {
        add(snake.isAlive() ? 1 : 0);
        add(snake.health);
        addCells(snake.body.cells());
    }
    addCells(position.food.cells());
    addCells(position.hazards.cells());
    if (position.terrain.hasObstacles()) {
        addCells(position.terrain.obstacles().walls);
        for (const Portal& portal : position.terrain.obstacles().portals) {
            addCells({portal[0], portal[1]});
        }
    }
    if (position.bonus) {
        addCells({position.bonus->cell});
        add(position.bonus->turnsLeft);
        add(position.bonus->lifetime);
    }
    return hash;
}

} // namespace snakelab
