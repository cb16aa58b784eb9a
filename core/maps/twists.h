#pragma once

#include "core/rules/dice.h"
#include "core/rules/rules.h"
#include "core/rules/spawn_delta.h"

namespace snakelab {

/// Adds the walls and the bonus that the rules' twists bring, to what appears in a position that
/// `step` has just left.
void addTwists(SpawnDelta& spawns, const Position& position, const Rules& rules, Seed seed);

/// Returns a cell for a new wall, if one is found. The wall leaves every way open: it cuts no cell
/// off, and makes no dead end. It is not near a head, straight ahead of one, or beside a portal.
std::optional<Cell> drawWall(const Position& position, Dice& dice);

} // namespace snakelab
