#pragma once

#include "core/rules/position.h"

namespace snakelab {

/// The list of hazards keeps its first `kept` entries and gains `added`.
struct HazardChange {
    int kept = 0;
    std::vector<Cell> added;

    bool operator==(const HazardChange&) const = default;
};

/// What the map and the twists add at the end of a turn.
struct SpawnDelta {
    std::vector<Cell> food;
    std::optional<HazardChange> hazards;
    std::vector<Cell> walls;
    std::optional<Bonus> bonus;

    bool isEmpty() const { return food.empty() && !hazards && walls.empty() && !bonus; }
    bool operator==(const SpawnDelta&) const = default;
};

void apply(Position& position, const SpawnDelta& spawns);

/// The change that turns one list of hazards into the other; none if they are equal.
std::optional<HazardChange> changeBetween(const std::vector<Cell>& before,
                                          const std::vector<Cell>& after);

} // namespace snakelab
