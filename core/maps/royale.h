#pragma once

#include "core/maps/generator.h"
#include "core/rules/spawn_delta.h"

namespace snakelab {

/// Returns all the hazards that have closed in by this turn. The official engine replaces the list
/// of hazards with them on every turn.
std::vector<Cell> royaleHazards(const Position& position, const Rules& rules,
                                const RandomSource& random);

} // namespace snakelab
