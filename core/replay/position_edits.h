#pragma once

#include "core/rules/position.h"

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
/// Moves a snake as a whole by the offset between two cells, if it stays on the board.
void dragSnake(Position& position, SnakeId id, Cell from, Cell to);

/// Takes away the item on a cell, with the other end of a pair.
void clearItem(Position& position, Cell cell);
/// Puts an item on a cell, or a pair on two. It replaces any food and any item there, and does
/// nothing where a snake is.
void putItem(Position& position, ItemKind kind, const std::vector<Cell>& cells);
/// Puts one entry on the cell, or takes all away.
void mark(CellBag& bag, Cell cell, bool isPresent);

} // namespace snakelab
