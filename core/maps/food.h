#pragma once

#include "core/rules/dice.h"
#include "core/rules/rules.h"
#include "core/rules/spawn_delta.h"

namespace snakelab {

/// Returns how many foods the rules want to appear at the end of this turn.
int foodWanted(const Position& position, const Rules& rules, Dice& dice);
/// Returns the dice for the food of this turn. In a game with a goal they go by the meals so far,
/// so that every attempt meets the same apples.
Dice foodDice(const Position& position, const Rules& rules, Seed seed);

/// Returns up to `count` different cells on which food may appear, each equally likely. Among walls
/// it avoids cells that no snake can get to, and dead ends.
std::vector<Cell> drawFood(const Position& position, const Rules& rules, int count, Dice& dice);

} // namespace snakelab
