#include "core/replay/position_edits.h"

namespace snakelab {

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
            const Direction across = from.x < target.x ? Right : Left;
            const Direction along = from.y < target.y ? Up : Down;
            const Cell next = shifted(from, from.x != target.x ? across : along);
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

void setLength(Position& position, SnakeId id, int length)
{
    Snake snake = position.snakes[id];
    std::vector<Cell> cells = snake.body.cells();
    cells.resize(static_cast<std::size_t>(length), Cell(cells.back()));
    snake.body = Body(cells);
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

Items itemsWithout(Items items, const std::function<bool(Cell)>& isUnwanted)
{
    for (const Item& end : items.where(
             [](const Item& item) { return item.type().layout == ItemType::Layout::Pairs; })) {
        if (isUnwanted(end.cell)) {
            items.removeAt(end.cell);
        }
    }
    return items.where([&](const Item& item) { return !isUnwanted(item.cell); });
}

void putItem(Position& position, ItemKind kind, const std::vector<Cell>& cells)
{
    const auto isTaken = [&](Cell cell) {
        return !position.grid.contains(cell) || position.segmentsAt(cell) > 0;
    };
    Items items = position.items();
    if (std::ranges::any_of(cells, isTaken) ||
        (cells.size() == 2 && (cells[0] == cells[1] || items.of(kind).size() / 2 >= maxPairs))) {
        return;
    }
    std::vector<Item> added;
    for (const Cell cell : cells) {
        items.removeAt(cell);
        mark(position.food, cell, Item{kind}.type().holdsFood);
        added.push_back(freshItem(kind, cell, position.grid));
    }
    items.add(added);
    position.setItems(items);
}

void mark(CellBag& bag, Cell cell, bool isPresent)
{
    if (!isPresent) {
        bag.removeAll(cell);
    } else if (!bag.contains(cell)) {
        bag.add(cell);
    }
}

void putFoodPair(Position& position, Cell first, Cell second)
{
    const auto isFit = [&](Cell cell) {
        return position.isBare(cell) || position.food.contains(cell);
    };
    if (first != second && isFit(first) && isFit(second)) {
        std::vector<Cell> food = position.food.cells();
        std::erase_if(food, [&](Cell cell) { return cell == first || cell == second; });
        // An apple without a twin stays last.
        const std::ptrdiff_t unpaired = std::ssize(food) % 2;
        food.push_back(first);
        food.push_back(second);
        std::rotate(food.end() - 2 - unpaired, food.end() - 2, food.end());
        position.food = CellBag(position.grid, food);
    }
}

} // namespace snakelab
