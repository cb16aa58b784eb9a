#pragma once

#include "core/maps/generator.h"
#include "core/rules/spawn_delta.h"

namespace snakelab {

/// Returns all the hazards that have closed in by this turn. The official engine replaces the list
/// of hazards with them on every turn.
std::vector<Cell> royaleHazards(const Position& position, const Rules& rules, const Chance& chance);

/// On the maps of release 0.1 the hazards stay, and one more side is covered when that is due.
std::optional<HazardChange> coverAnotherSide(const Position& position, const Rules& rules,
                                             const Chance& chance);

} // namespace snakelab
