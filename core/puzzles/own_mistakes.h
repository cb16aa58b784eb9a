#pragma once

#include "core/puzzles/puzzle.h"

namespace snakelab {

/// Returns a second try at the blunder with which a person lost this game. A move that crashed at
/// once was a slip of the hand, and makes no puzzle. It fails only when it is cancelled.
Result<std::optional<Puzzle>> ownBlunderIn(const Replay& replay, const Progress& progress = {});

} // namespace snakelab
