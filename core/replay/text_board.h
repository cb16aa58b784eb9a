#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// The letters that stand for the heads, in the order of the snakes.
inline constexpr std::string_view headLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

/// Returns the symbol of each cell, in row order.
std::string symbolsOf(const Position& position);

/// A position as text with both axes and a legend. A head is a letter, and a segment is an arrow
/// towards its head; `*` is food, `$` the bonus, `~` a hazard and `#` a wall. The two ends of a
/// portal have the same digit. `hasColour` adds a terminal's colour codes.
std::string textBoardOf(const Replay& replay, const Position& position, bool hasColour = false);

} // namespace snakelab
