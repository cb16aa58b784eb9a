#pragma once

#include "core/rules/position.h"

namespace snakelab {

/// The list of hazards keeps its first `kept` entries and gains `added`.
struct HazardChange {
    int kept = 0;
    std::vector<Cell> added;

    bool operator==(const HazardChange&) const = default;
};

/// A snake that is put on the board anew, with full health.
struct PlacedSnake {
    SnakeId id{};
    std::vector<Cell> body;

    bool operator==(const PlacedSnake&) const = default;
};

/// What the map and the twists change at the end of a turn.
struct SpawnDelta {
    std::vector<Cell> food;
    std::optional<HazardChange> hazards;
    Items items;
    /// It goes before the new food comes.
    std::vector<Cell> removedFood;
    std::optional<PlacedSnake> snake;

    bool isEmpty() const
    {
        return food.empty() && !hazards && items.isEmpty() && removedFood.empty() && !snake;
    }
    bool operator==(const SpawnDelta&) const = default;
};

void apply(Position& position, const SpawnDelta& spawns);

/// The change that turns one list of hazards into the other; none if they are equal.
std::optional<HazardChange> changeBetween(const std::vector<Cell>& before,
                                          const std::vector<Cell>& after);

} // namespace snakelab
