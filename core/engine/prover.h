#pragma once

#include "core/base/result.h"
#include "core/bots/danger.h"
#include "core/engine/verdict.h"

#include <memory>

namespace snakelab {

/// Proves what a snake's moves lead to by force, if no new food or hazards appear.
///
/// A side *wins by force in N* if it has a move that, against every reply, wins now or by force in
/// N − 1. The snake is one side, and wins as `Outcome` says. All its rivals together are the other,
/// and win when the snake can no longer win or draw. In a duel for the last snake alive that the
/// fast board can play, every proof within the horizon is found. Otherwise each question has a
/// budget, so a proof may be missed. What is proved is true, and no shorter proof exists.
class Prover {
public:
    static constexpr std::int64_t usualBudget = 10'000;
    /// It reports progress each time that it has tried this many turns.
    static constexpr int turnsPerReport = 4096;

    /// It looks `horizon` turns ahead. The position must pass `validateForBots`, and the rules must
    /// outlive the prover.
    Prover(const Position& position, const Rules& rules, SnakeId you, int horizon,
           Progress progress = {});
    ~Prover();

    /// Returns the shortest proof that the move wins or loses. `budget` is the turns that each
    /// question may try, where there is a budget.
    std::optional<Proof> prove(Direction move, std::int64_t budget = usualBudget);
    /// Returns whether the budget ran out while that looked for a loss.
    bool wasCutShort() const;
    /// Returns whether the move loses, or nothing if the budget ran out. It is quicker than
    /// `prove`.
    std::optional<bool> loses(Direction move);
    /// Returns whether every move loses, but no one reply beats them all.
    bool isGuess();
    /// Returns the moves that a guess is between: those that survive a reply which beats another of
    /// them.
    Choices guessedMoves();

private:
    /// The search, on the kind of board that knows the game's rules.
    struct Search;
    std::unique_ptr<Search> m_search;
};

} // namespace snakelab
