#pragma once

#include "core/rules/dice.h"
#include "core/rules/position.h"
#include "core/rules/rules.h"

namespace snakelab {

/// The list of hazards keeps its first `kept` entries and gains `added`.
struct HazardChange {
    int kept = 0;
    std::vector<Cell> added;

    bool operator==(const HazardChange&) const = default;
};

/// What the world does at the end of a turn, whatever the snakes did.
struct World {
    std::vector<Cell> food;
    std::optional<HazardChange> hazards;

    bool isEmpty() const { return food.empty() && !hazards; }
    bool operator==(const World&) const = default;
};

/// What the rules and the seed make the world do, in a position that `step` has just left.
World drawWorld(const Position& position, const Rules& rules, Seed seed);

void apply(Position& position, const World& world);

/// The change that turns one list of hazards into the other; none if they are equal.
std::optional<HazardChange> changeBetween(const std::vector<Cell>& before,
                                          const std::vector<Cell>& after);

/// Up to `count` different cells on which food may appear, each equally likely.
std::vector<Cell> drawFood(const Position& position, const Rules& rules, int count, Dice& dice);

} // namespace snakelab
