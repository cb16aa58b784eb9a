#pragma once

#include "core/rules/step.h"

namespace snakelab {

/// What can happen to a snake on a turn that its player should see or hear. The most important
/// comes first.
enum class Happening {
    WentOut,
    Poisoned,
    Jumped,
    Swapped,
    Petrified,
    CaughtBonus,
    CaughtFlying,
    Ate,
    Unlocked,
    Bumped
};

struct TurnEvents {
    /// For each snake, the most important thing that has happened to it.
    SnakeArray<std::optional<Happening>> happenings;
    /// Those that ate, the bonus included, and the cells that the heads have entered.
    SnakeIds ate;
    SnakeArray<Cell> entered;
    bool hasNewBonus = false;
};

/// `moves` are those that led from one position to the other.
TurnEvents eventsBetween(const Position& before, const Moves& moves, const Position& after,
                         const Rules& rules);

} // namespace snakelab
