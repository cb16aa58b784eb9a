#pragma once

#include "core/rules/position.h"

#include <functional>

/// What the position editor does to a board. The result may break the rules: the checks say so.
namespace snakelab {

/// A snake that is not in the game at all, as against one that went out.
Snake absentSnake(Turn turn);
void removeSnake(Position& position, SnakeId id);

/// The living snake on a cell.
std::optional<SnakeId> snakeAt(const Position& position, Cell cell);

/// Lays a snake along `path`, from tail to head. Where the path skips cells it is joined up, and
/// where it turns back on itself it is shortened.
void drawSnake(Position& position, SnakeId id, std::span<const Cell> path);
/// Shortens a living snake, or stacks more segments on its tail.
void setLength(Position& position, SnakeId id, int length);
/// Moves a snake as a whole by the offset between two cells, if it stays on the board.
void dragSnake(Position& position, SnakeId id, Cell from, Cell to);

/// Returns the items without those on unwanted cells. The other end of a pair goes too.
Items itemsWithout(Items items, const std::function<bool(Cell)>& isUnwanted);
/// Puts an item on a cell, or a pair on two. It replaces any food and any item there, and does
/// nothing where a snake is.
void putItem(Position& position, ItemKind kind, const std::vector<Cell>& cells);
/// Puts one entry on the cell, or takes all away.
void mark(CellBag& bag, Cell cell, bool isPresent);

/// Puts food on two cells, so that the two are twins where apples come in pairs.
void putFoodPair(Position& position, Cell first, Cell second);

} // namespace snakelab
