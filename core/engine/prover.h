#pragma once

#include "core/base/result.h"
#include "core/bots/danger.h"
#include "core/engine/search_board.h"
#include "core/engine/verdict.h"

namespace snakelab {

/// Proves what a snake's moves lead to by force, if no new food or hazards appear.
///
/// A side *wins by force in N* if it has a move that, against every reply, wins now or by force in
/// N − 1. The snake is one side, and wins as `Outcome` says. All its rivals together are the other,
/// and win when the snake can no longer win or draw. In a duel for the last snake alive, every
/// proof within the horizon is found. Otherwise each question has a budget, so a proof may be
/// missed. What is proved is true, and no shorter proof exists.
class Prover {
public:
    static constexpr std::int64_t usualBudget = 10'000;
    /// It reports progress each time that it has tried this many turns.
    static constexpr int turnsPerReport = 4096;

    /// It looks `horizon` turns ahead. The position must pass `validateForBots`, and the rules must
    /// outlive the prover.
    Prover(const Position& position, const Rules& rules, SnakeId you, int horizon,
           Progress progress = {});

    /// Returns the shortest proof that the move wins or loses. `budget` is the turns that each
    /// question may try, where there is a budget.
    std::optional<Proof> prove(Direction move, std::int64_t budget = usualBudget);
    /// Returns whether the budget ran out while that looked for a loss.
    bool wasCutShort() const { return m_wasCutShort; }
    /// Returns whether the move loses, or nothing if the budget ran out. It is quicker than
    /// `prove`.
    std::optional<bool> loses(Direction move);
    /// Returns whether every move loses, but no one reply beats them all.
    bool isGuess();
    /// Returns the moves that a guess is between: those that survive a reply which beats another of
    /// them.
    Choices guessedMoves();

private:
    using JointMove = SnakeArray<Direction>;
    /// Who is trying to win.
    enum class Side { You, Rivals };

    /// Returns whether the snake's move gives the side a win within this many turns. If the rivals
    /// win, their reply is left in `moves`.
    bool decides(JointMove& moves, Side side, int turns);
    std::optional<int> leastTurns(Direction move, Side side);
    std::vector<Moves> lineOf(Direction move, Side side, int turns);
    void renewBudget();
    /// Returns whether the side wins by force within this many turns from the board as it is.
    bool forcesWin(Side side, int turns);
    /// The same once everyone has made `moves`, which count as the first of the turns.
    bool winsAfter(const JointMove& moves, Side side, int turns);
    /// Returns whether the side's part of `moves` wins whatever the other side replies.
    bool winsAgainstAll(JointMove& moves, Side side, int turns);

    /// Sets `moves` to each joint move of `snakes` in turn, until `holds` returns true.
    bool anyJointMove(SnakeIds snakes, bool isAttacking, JointMove& moves, const auto& holds);
    Choices movesToTry(SnakeId id, bool isAttacking) const;
    /// Returns whether a snake has a way to last these turns on which no other snake can meet it.
    bool canRunAway(SnakeId id, int turns);
    bool extendRun(SnakeId id, SearchBoard::Place from, int turn, int turns, int& tries);
    /// Returns whether the game has gone far enough for the snake, and whether the side has then
    /// won.
    bool isDecided() const;
    bool hasWon(Side side) const;
    SnakeIds snakesOf(Side side) const;
    SnakeIds opponentsOf(Side side) const;

    SearchBoard m_board;
    SnakeId m_you;
    int m_horizon;
    bool m_isAlone;
    bool m_isDuel;
    /// In a maze that the next meal replaces, nothing beyond that meal is known.
    bool m_canWin;
    Progress m_progress;
    bool m_isStopped = false;
    bool m_wasCutShort = false;
    std::int64_t m_fullBudget = usualBudget;
    /// The turns that may still be tried for the current question.
    std::int64_t m_budget = 0;
    std::int64_t m_tried = 0;
    /// The places of the run that is being tried, by turn.
    std::vector<SearchBoard::Place> m_run;
};

} // namespace snakelab
