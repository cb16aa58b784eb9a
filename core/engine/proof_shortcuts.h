#pragma once

#include "core/engine/search_board.h"
#include "core/engine/stepped_board.h"

namespace snakelab {

/// What saves the search for proofs its time, on each kind of board.

/// Returns the moves that a snake needs to try, the most promising first. `you` is the snake whose
/// moves are being proved.
Choices movesToTry(const SearchBoard& board, SnakeId id, SnakeId you, bool isAttacking);
Choices movesToTry(const SteppedBoard& board, SnakeId id, SnakeId you, bool isAttacking);

/// Returns true only if a snake has a way to last these turns on which no other snake can meet it.
/// `run` is room for a place on each of them.
bool canRunAway(const SearchBoard& board, SnakeId id, int turns, std::span<SearchBoard::Place> run);
bool canRunAway(const SteppedBoard& board, SnakeId id, int turns,
                std::span<SearchBoard::Place> run);

/// Returns true only if the move crashes.
bool isSureToCrash(const SearchBoard& board, SnakeId id, Direction move);
bool isSureToCrash(const SteppedBoard& board, SnakeId id, Direction move);

} // namespace snakelab
