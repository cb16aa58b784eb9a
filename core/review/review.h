#pragma once

#include "core/review/mistake.h"
#include "core/review/review_cache.h"

#include <map>
#include <variant>

namespace snakelab {

/// What the engine has found out about a line so far. It grows task by task: see `review_work.h`.
struct Review {
    struct JudgedTurn {
        Depth depth = Depth::Quick;
        /// Their proofs have no lines. In a broken position no snake has a verdict.
        Verdicts verdicts;
        /// The mistakes among the moves that were made from this position.
        std::vector<Mistake> mistakes;
        /// What each of those moves cost, where the snake had a rival and a choice.
        std::vector<std::pair<SnakeId, double>> costs;
    };

    struct ExaminedDeath {
        Turn turn = 0;
        Result<std::optional<Mistake>> mistake;
    };

    std::map<Turn, JudgedTurn> turns;
    std::map<SnakeId, ExaminedDeath> deaths;

    bool isEmpty() const { return turns.empty() && deaths.empty(); }
    /// Takes over another review's findings on the same line.
    void add(Review other);
    /// Forgets all that depends on this turn or a later one.
    void forgetFrom(Turn turn);

    /// These two return null where there is none, or none is known yet.
    const Verdict* verdictOf(Turn turn, SnakeId id) const;
    const Mistake* decisiveMistakeOf(SnakeId id) const;
    /// Returns every mistake, in the order of their turns.
    std::vector<Mistake> mistakes() const;
    /// Returns how well a snake played, from 0 to 1, over the turns that have had their deep look.
    /// It is the mean of `accuracyOfMove`.
    std::optional<double> accuracyOf(SnakeId id) const;
    /// Returns each snake's chance by row, in tenths of a percent.
    PerSnake<Series> chances(const Line& line) const;
};

/// Returns "wins in 6", "loses in 9", a percentage, or "a guess" for a move that a guess is
/// between.
Text describeOption(const Verdict& verdict, Direction move);

/// Returns 1 for a move that costs nothing, and 0 for one that costs 15 points or more.
inline double accuracyOfMove(double cost)
{
    return std::max(0.0, 1 - cost / 0.15);
}

} // namespace snakelab
