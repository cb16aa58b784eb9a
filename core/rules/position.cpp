#include "core/rules/position.h"

#include "core/rules/dice.h"

#include <functional>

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

Items Position::items() const
{
    Items all = terrain.items();
    all.add(pickups);
    return all;
}

void Position::addItems(const Items& more)
{
    Items all = items();
    all.add(more);
    setItems(all);
}

void Position::removeItemAt(Cell cell)
{
    Items all = items();
    all.removeAt(cell);
    setItems(all);
}

void Position::setItems(const Items& all)
{
    pickups = all.where(std::not_fn(&Item::isBuilt));
    if (all.where(&Item::isBuilt) == terrain.items()) {
        return;
    }
    const CellSet before = terrain.builtCells();
    terrain = Terrain(grid, all);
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
        if (snake.condition != Condition()) {
            for (const auto& [key, part] : conditionParts) {
                add(snake.condition.*part);
            }
        }
    }
    addCells(position.food.cells());
    addCells(position.hazards.cells());
    const Items items = position.items();
    for (const ItemType& type : itemTypes()) {
        const std::vector<Cell> cells = items.cellsOf(type.kind);
        // The first kinds were stored without a mark of their kind.
        if (type.kind > ItemKind::Bonus && !cells.empty()) {
            add(static_cast<int>(type.kind));
        }
        if (type.layout == ItemType::Layout::Pairs) {
            for (std::size_t end = 1; end < cells.size(); end += 2) {
                addCells({cells[end - 1], cells[end]});
            }
        } else if (!cells.empty() ||
                   (type.kind == ItemKind::Wall && position.terrain.hasObstacles())) {
            addCells(cells);
        }
        if (type.layout == ItemType::Layout::Timed && !cells.empty()) {
            add(items.of(type.kind).front().turnsLeft);
            add(items.of(type.kind).front().lifetime);
        }
        for (const Item& item :
             type.stateCount > 0 ? items.of(type.kind) : std::span<const Item>()) {
            add(item.state);
        }
    }
    return hash;
}

} // namespace snakelab
