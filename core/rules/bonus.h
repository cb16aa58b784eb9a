#pragma once

#include "core/rules/grid.h"

namespace snakelab {

/// A creature that stays for a while. It is a meal like any food, and is worth more the sooner it
/// is caught.
struct Bonus {
    Cell cell;
    /// It can still be eaten on this many turns.
    int turnsLeft = 1;
    int lifetime = 1;

    bool operator==(const Bonus&) const = default;
};

inline constexpr int maxBonusLifetime = 1000;

/// Returns a new bonus, which stays long enough for a snake to cross most of the board.
inline Bonus freshBonus(Cell cell, Grid grid)
{
    const int lifetime = 6 + 2 * (grid.width + grid.height) / 3;
    return {cell, lifetime, lifetime};
}

} // namespace snakelab
