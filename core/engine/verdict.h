#pragma once

#include "core/base/text.h"
#include "core/rules/step.h"

namespace snakelab {

/// What a move leads to by force.
struct Proof {
    enum class Result { Wins, Loses };

    Result result = Result::Loses;
    /// The number of turns that it takes, the move's own included.
    int turns = 0;
    /// Everybody's moves on those turns, where the loser holds out as long as it can.
    std::vector<Moves> line;

    bool operator==(const Proof&) const = default;
};
inline constexpr Names<Proof::Result, 2> proofResultNames{{"wins", "loses"}};

struct MoveVerdict {
    /// It is 0 or 1 if there is a proof, and strictly between them if there is none.
    double chance = 0;
    /// Its chance of being alive `survivalTurns` later, or having won.
    double survival = 0;
    std::optional<Proof> proof;
    /// If several rivals all played together, they could win by force in this many turns. They are
    /// not expected to, so this is only a warning.
    std::optional<int> threatIn;
    /// The position is a guess, and this move is one of those that can come through it.
    bool isGuessed = false;
    /// The search for a proof that it loses was cut short.
    bool isUndecided = false;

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

    /// Returns how much less than the best move a move gives, of the chance of surviving or of
    /// winning, whichever is more.
    double costOf(Direction move) const;
    /// The same for the chance of surviving alone. It is negative for a safer move than the best.
    double survivalCostOf(Direction move) const { return of(best).survival - of(move).survival; }

    bool operator==(const Verdict&) const = default;
};

/// Rounds a chance to as many decimals as a file gives it.
double roundedChance(double chance);

/// A snake that is out has no verdict.
using Verdicts = PerSnake<std::optional<Verdict>>;

/// Returns "wins in 6", "loses in 9" or a percentage.
Text describe(const Verdict& verdict, Direction move);
/// Returns "31 %". Only a certain result gives 0 or 100.
Text describeChance(double chance);

} // namespace snakelab
