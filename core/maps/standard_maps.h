#pragma once

#include "core/maps/game_map.h"

namespace snakelab {

/// The usual starts, with food and hazards as the values of the rules say.
class StandardMap : public GameMap {
public:
    std::string_view name() const override { return "standard"; }
    std::optional<Problem> setUp(Position& position, const Rules& rules, int snakeCount,
                                 Dice& dice) const override;
    SpawnDelta update(const Position& position, const Rules& rules, Seed seed) const override;
};

/// The standard map without food.
class EmptyMap final : public StandardMap {
public:
    std::string_view name() const override { return "empty"; }
    void adjust(Rules& rules) const override { rules.feeding = Feeding::None; }
};

/// The standard map with hazards that close in from the sides.
class RoyaleMap final : public StandardMap {
public:
    std::string_view name() const override { return "royale"; }
    void adjust(Rules& rules) const override { rules.closesIn = true; }
};

} // namespace snakelab
