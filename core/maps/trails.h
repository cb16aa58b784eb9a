#pragma once

#include "core/rules/position.h"

namespace snakelab {

/// In Snail Mode a tail leaves as many hazards on its cell as the snake is long, and each cell
/// loses one on every turn. The hazards that will come on the next turn wait as *notes*: entries of
/// the list of hazards that lie one board's height above their cell.
inline constexpr std::string_view snailMapName = "snail_mode";

/// Returns the notes that a living snake with this body has.
std::vector<Cell> notesFor(const Body& body, Grid grid);
/// Returns the notes of all living snakes.
std::vector<Cell> notesFor(const Position& position);
/// Returns the list of hazards that follows in a position that `step` has just left.
std::vector<Cell> nextTrails(const Position& position);

} // namespace snakelab
