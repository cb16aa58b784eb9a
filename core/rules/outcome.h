#pragma once

#include "core/rules/position.h"
#include "core/rules/rules.h"

namespace snakelab {

/// Who has won a game, and why. A lone snake that crashed has neither won nor drawn.
struct Outcome {
    enum class Reason {
        /// A recording says so, or the round was given to a snake.
        Stated,
        LastAlive,
        Goal,
        FullBoard,
        AllOut,
    };

    std::optional<SnakeId> winner;
    bool isDraw = false;
    Reason reason = Reason::Stated;

    /// Files do not keep the reason, so two outcomes are equal if their results are.
    bool operator==(const Outcome& other) const
    {
        return winner == other.winner && isDraw == other.isDraw;
    }
};

inline std::optional<SnakeId> winnerOf(const std::optional<Outcome>& outcome)
{
    return outcome ? outcome->winner : std::nullopt;
}

/// Returns whether outliving the others wins this game.
bool isWonByOutliving(const Position& position, const Rules& rules);

/// Decides a game from the facts that count. The engine's own board goes by this too.
inline std::optional<Outcome> outcomeOf(SnakeIds living, SnakeIds atGoal, bool hasFilledBoard,
                                        bool outlivingWins)
{
    using enum Outcome::Reason;
    const auto among = [](SnakeIds best, Outcome::Reason reason) {
        return best.size() == 1 ? Outcome{best.front(), false, reason} : Outcome{{}, true, reason};
    };
    if (!atGoal.isEmpty()) {
        return among(atGoal, Goal);
    }
    if (living.isEmpty()) {
        return Outcome{{}, outlivingWins, AllOut};
    }
    if (hasFilledBoard) {
        return among(living, FullBoard);
    }
    return outlivingWins && living.size() == 1 ? std::optional(among(living, LastAlive))
                                               : std::nullopt;
}

/// A quick test that settles most turns: several snakes are in, and only the last of them can win.
inline bool isUndecided(const Position& position, const Rules& rules)
{
    return rules.goal == 0 && !rules.fullBoardWins && rules.twists.isEmpty() &&
           position.living().size() > 1;
}

/// Returns how the game has ended, or nothing while it goes on.
std::optional<Outcome> outcomeOf(const Position& position, const Rules& rules);

/// Returns the cells that snakes could cover once every lock is open and every stone has crumbled.
int roomToFill(const Position& position);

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

/// Returns a value that is greater for the snake that did better: the winner, and then whoever
/// lasted longer.
inline std::pair<bool, Turn> rankOf(SnakeId id, const std::optional<Elimination>& fate,
                                    const std::optional<Outcome>& outcome)
{
    return {winnerOf(outcome) == id, fate ? fate->turn : maxTurn + 1};
}

} // namespace snakelab
