#pragma once

#include "core/engine/prover.h"
#include "core/engine/search.h"
#include "core/replay/replay.h"

namespace snakelab {

struct JudgeLimits {
    /// Moves are proved this many turns ahead.
    int proofTurns = 10;
    /// This bounds each snake's search for the estimates.
    SearchLimits search;
};

struct MoveVerdict {
    /// It is 0 or 1 if there is a proof, and strictly between them if there is none.
    double chance = 0;
    std::optional<Proof> proof;
    /// The position is a guess, and this move is one of those that can come through it.
    bool isGuessed = false;

    bool wins() const { return proof && proof->result == Proof::Result::Wins; }
    bool loses() const { return proof && proof->result == Proof::Result::Loses; }
    bool operator==(const MoveVerdict&) const = default;
};

/// What the engine thinks of one snake's position.
struct Verdict {
    /// Its chance of winning. For a snake alone it is a rough chance of staying out of a trap.
    double chance = 0;
    Direction best{};
    bool isGuess = false;
    std::array<MoveVerdict, 4> moves;

    const MoveVerdict& of(Direction move) const { return moves[static_cast<std::size_t>(move)]; }
    /// Returns whether the move does not lose, and is nearly as good as the best.
    bool holds(Direction move) const
    {
        return !of(move).loses() && of(move).chance + 0.1 > of(best).chance;
    }
    bool operator==(const Verdict&) const = default;
};

/// A snake that is out has no verdict.
using Verdicts = PerSnake<std::optional<Verdict>>;

/// The position must pass `validateForBots`.
Verdicts judge(const Position& position, const Rules& rules, const JudgeLimits& limits = {});

/// Returns the problem if a turn's position is too broken to be searched.
std::optional<Problem> validateForEngine(const Replay& replay, const Position& position);

/// Returns "wins in 6", "loses in 9" or a percentage.
Text describe(const Verdict& verdict, Direction move);
/// Returns "31 %". Only a certain result gives 0 or 100.
Text describeChance(double chance);

} // namespace snakelab
