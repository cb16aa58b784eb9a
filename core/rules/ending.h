#pragma once

#include "core/rules/position.h"
#include "core/rules/rules.h"

namespace snakelab {

/// How a game ended. A lone snake that crashed has neither won nor drawn.
struct Ending {
    std::optional<SnakeId> winner;
    bool isDraw = false;

    bool operator==(const Ending&) const = default;
};

/// None while the game goes on.
std::optional<Ending> endingOf(const Position& position, const Rules& rules);

/// A snake's points in this game. With `Scoring::Rounds` that is 1 for the winner.
int scoreOf(const Position& position, const Rules& rules, SnakeId id);

} // namespace snakelab
