#pragma once

#include "core/bots/danger.h"
#include "core/engine/verdict.h"
#include "core/puzzles/puzzle.h"

namespace snakelab {

/// What is proved about the four moves of a snake, which is all that a puzzle goes by.
class MoveProofs {
public:
    MoveProofs(const Position& position, const Rules& rules, SnakeId you, int horizon);

    const std::optional<Proof>& of(Direction move) const
    {
        return m_proofs[static_cast<std::size_t>(move)];
    }
    bool wins(Direction move) const { return of(move) && of(move)->result == Proof::Result::Wins; }
    bool loses(Direction move) const
    {
        return of(move) && of(move)->result == Proof::Result::Loses;
    }
    /// Returns the moves that win, or for an escape those that do not lose.
    Choices movesThatDo(Puzzle::Task task) const;
    /// Returns the move that loses most slowly, unless all that lose do so at once.
    Move slowestLoss() const;
    /// Alone, a trap can be too large to search.
    bool isComplete() const { return m_isComplete; }

private:
    std::array<std::optional<Proof>, 4> m_proofs;
    bool m_isComplete = true;
};

/// Returns whether proofs can carry a puzzle here. That takes a snake alone or a duel for the last
/// one alive, on a board whose hazards do not change by a rule.
bool suitsProofs(const Position& position, const Rules& rules);

} // namespace snakelab
