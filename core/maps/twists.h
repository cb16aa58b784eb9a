#pragma once

#include "core/rules/dice.h"
#include "core/rules/rules.h"
#include "core/rules/spawn_delta.h"

namespace snakelab {

/// Adds the walls, the bonus, and the locks, keys, bad apples and wings of new food, to what
/// appears in a position that `step` has just left.
void addTwists(SpawnDelta& spawns, const Position& position, const Rules& rules, Seed seed);
/// Does the same for the food of a first position, as far as that has not been done.
void twistFirstApples(Position& position, const Rules& rules, Seed seed);

/// Returns whether a lock on this cell would be fair: it leaves every way open, and no head is
/// about to run into it.
bool mayLock(const Position& position, Cell cell);

/// Returns a cell for a new wall, if one is found. The wall leaves every way open: it cuts no cell
/// off, and makes no dead end. It is not near a head, straight ahead of one, or beside a portal.
std::optional<Cell> drawWall(const Position& position, Dice& dice);

} // namespace snakelab
