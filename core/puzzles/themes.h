#pragma once

#include "core/puzzles/move_proofs.h"

namespace snakelab {

/// Returns what a puzzle is about. `solution` is its line from the position on, and `proofs` are
/// those of that position.
std::set<PuzzleTheme> themesOf(const Line& solution, SnakeId you, Puzzle::Task task,
                               const MoveProofs& proofs);

} // namespace snakelab
