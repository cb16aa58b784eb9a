#pragma once

#include "core/base/result.h"
#include "core/rules/dice.h"
#include "core/rules/position.h"
#include "core/rules/rules.h"

namespace snakelab {

/// How the games from one move went for the snake that made it.
struct Tally {
    int games = 0;
    /// It was alive `survivalTurns` later, or had won.
    int survived = 0;
    int won = 0;

    Tally& operator+=(const Tally& other)
    {
        games += other.games;
        survived += other.survived;
        won += other.won;
        return *this;
    }
    bool operator==(const Tally&) const = default;
};

/// Returns whether a playout from here can end in a win. If not, it ends once the snake has
/// survived.
bool canBeWon(const Position& position, const Rules& rules);

/// Lets a living snake make this move, and a quick `champion` play every snake from there. The seed
/// decides the food and varies the play. The position must pass `validateForBots`. It counts no
/// game if it is cancelled.
Tally playOutMove(Position position, const Rules& rules, SnakeId id, Direction move, Seed seed,
                  const Progress& progress = {});

} // namespace snakelab
