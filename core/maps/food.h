#pragma once

#include "core/rules/dice.h"
#include "core/rules/rules.h"
#include "core/rules/spawn_delta.h"

namespace snakelab {

/// Returns how many foods the rules want to appear at the end of this turn.
int foodWanted(const Position& position, const Rules& rules, Dice& dice);
/// Returns up to `count` different cells on which food may appear, each equally likely.
std::vector<Cell> drawFood(const Position& position, const Rules& rules, int count, Dice& dice);

} // namespace snakelab
