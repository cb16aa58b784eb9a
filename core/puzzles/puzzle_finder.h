#pragma once

#include "core/puzzles/puzzle.h"
#include "core/review/mistake.h"

namespace snakelab {

/// A puzzle, and a number that it shares with its near copies: those with the same task and the
/// same cells around the head, however the board is turned.
struct FoundPuzzle {
    Puzzle puzzle;
    std::uint64_t likeness = 0;
};

/// Returns the puzzles in the shown line, in the order of their turns. It leaves out the dull ones.
/// It fails only when it is cancelled.
Result<std::vector<FoundPuzzle>> puzzlesIn(const Replay& replay, const Progress& progress = {});

/// Returns a second try at a mistake that has a better move. Any move that holds will do there.
Puzzle puzzleFrom(const Replay& replay, const Mistake& mistake);

} // namespace snakelab
