#pragma once

#include "core/maps/generator.h"
#include "core/rules/position.h"

namespace snakelab {

/// Returns the food that the rules want to appear at the end of this turn. It keeps off `barred`.
std::vector<Cell> standardFood(const Position& position, const Rules& rules,
                               const RandomSource& random, std::span<const Cell> barred = {});

/// Returns the generator for the food of this turn. In a game with a goal it goes by the meals so
/// far, so that every attempt meets the same apples.
Generator foodGenerator(const Position& position, const Rules& rules, const RandomSource& random,
                        Dice::Purpose purpose = Dice::Purpose::Food);

/// Returns the vacant cells without a meal. In the Battlesnake modes none is next to a head.
CellSet cellsFreeForFood(const Position& position, const Rules& rules);

/// Returns up to `count` different cells on which food may appear, each equally likely. Among walls
/// it avoids cells that no snake can get to, and dead ends.
std::vector<Cell> drawFood(const Position& position, const Rules& rules, int count,
                           Generator& generator, std::span<const Cell> barred = {});

/// Gives a level that is drawn with less food than its rules want the rest, from the seed, and then
/// what the twists add to food.
void addMissingFood(Position& position, const Rules& rules, Seed seed);

} // namespace snakelab
