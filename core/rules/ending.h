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

/// A quick test that settles most turns: several snakes are in, and only the last of them can win.
inline bool isUndecided(const Position& position, const Rules& rules)
{
    return rules.goal == 0 && !rules.fullBoardWins && position.living().size() > 1;
}

/// Returns how the game has ended, or nothing while it goes on.
std::optional<Ending> endingOf(const Position& position, const Rules& rules);

/// Returns by how much a snake is longer than at the start. Where only meals make it grow, those
/// are its apples.
int growthOf(const Snake& snake, const Rules& rules);
/// The time that the next turn takes in a live game.
std::chrono::milliseconds tickAt(const Position& position, const Rules& rules);
/// Returns the stars for reaching a level's goal in this many turns: three within par, two within
/// half as much again, and otherwise one.
int starsFor(Turn turns, int par);

/// A snake's points in this game. With `Scoring::Rounds` that is 1 for the winner.
int scoreOf(const Position& position, const Rules& rules, SnakeId id);

/// Estimates the points of a snake whose past is not known, as on the first turn of a recording. It
/// misses the meals that fell on a turn on which all snakes grow anyway.
int pointsImpliedByLength(const Snake& snake, Turn turn, const Rules& rules);

} // namespace snakelab
