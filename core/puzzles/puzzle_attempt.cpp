#include "core/puzzles/puzzle_attempt.h"

#include "core/engine/engine.h"
#include "core/engine/replies.h"
#include "core/replay/wording.h"
#include "core/review/classifier.h"
#include "core/review/review.h"
#include "core/review/review_work.h"

namespace snakelab {

PuzzleAttempt::PuzzleAttempt(const Puzzle& puzzle, Replay game)
    : m_task(puzzle.task), m_answer(puzzle.answer), m_depth(puzzle.depth), m_game(std::move(game)),
      m_horizon(usualProofTurns(position(), m_game.rules()))
{
}

int PuzzleAttempt::horizonAfter(int moves) const
{
    return m_task == Puzzle::Task::Win ? m_horizon : std::max(1, m_horizon - moves);
}

Direction PuzzleAttempt::rightMove() const
{
    if (m_movesMade == 0) {
        return m_answer;
    }
    const MoveProofs proofs(position(), m_game.rules(), you(), horizonAfter(m_movesMade));
    const Choices right = proofs.movesThatDo(m_task);
    const Direction liked =
        Engine({.nodes = 500, .proofTurns = 0}).bestMove(position(), m_game.rules(), you()).best;
    return right.isEmpty() ? liked : std::ranges::min(right, {}, [&](Direction move) {
        return std::pair(proofs.wins(move) ? proofs.of(move)->turns : INT_MAX, move != liked);
    });
}

PuzzleAttempt::Step PuzzleAttempt::play(Direction move)
{
    if (m_task == Puzzle::Task::Improve) {
        return judge(move);
    }
    const MoveProofs proofs(position(), m_game.rules(), you(), horizonAfter(m_movesMade));
    if (!proofs.movesThatDo(m_task).contains(move)) {
        return refute(move, proofs);
    }
    // In a proof the loser holds out as long as it can.
    const TurnRecord turn{proofs.wins(move) ? proofs.of(move)->line.front() : pressOn(move)};
    m_game.line().append(turn);
    ++m_movesMade;
    m_isSolved = m_game.outcome() || (m_task == Puzzle::Task::Escape && isOutOfDanger());
    return {true, {turn}};
}

PuzzleAttempt::Step PuzzleAttempt::judge(Direction move)
{
    const Rules rules = m_game.rules();
    const Verdict verdict = *(*Engine().judge(position(), rules))[you()];
    if (!acceptableMoves(position(), rules, you(), verdict).contains(move)) {
        const Text reason =
            verdict.of(move).loses()
                ? Text::tr("Going %1 does not hold: it %2.")
                      .arg(describe(move))
                      .arg(describe(verdict, move))
                : Text::tr("Going %1 costs %2 by the engine’s estimate. This is what may follow.")
                      .arg(describe(move))
                      .arg(describeChance(verdict.costOf(move)));
        return {false, continuationOf(position(), rules, you(), move).turns, reason};
    }
    Moves moves;
    moves[you()] = move;
    const TurnRecord turn{withEngineReplies(position(), rules, moves)};
    m_game.line().append(turn);
    ++m_movesMade;
    m_isSolved = true;
    return {true, {turn}};
}

PuzzleAttempt::Step PuzzleAttempt::refute(Direction move, const MoveProofs& proofs) const
{
    Step refutation;
    if (proofs.loses(move)) {
        for (const Moves& moves : proofs.of(move)->line) {
            refutation.turns.push_back({moves});
        }
        const int turns = proofs.of(move)->turns;
        refutation.reason =
            turns == 1 ? Text::tr("Going %1 loses at once.").arg(describe(move))
                       : Text::tr("Going %1 loses in %2 turns.").arg(describe(move)).arg(turns);
    } else {
        refutation.turns = {{pressOn(move)}};
        refutation.reason = Text::tr("Going %1 lets the win slip.").arg(describe(move));
    }
    return refutation;
}

Moves PuzzleAttempt::pressOn(Direction move) const
{
    const Rules& rules = m_game.rules();
    Moves moves;
    moves[you()] = move;
    const SnakeIds rivals = position().living().without(you());
    if (rivals.isEmpty()) {
        return moves;
    }
    const SnakeId rival = rivals.front();
    const Direction liked =
        Engine({.nodes = 500, .proofTurns = 0}).bestMove(position(), rules, rival).best;
    const auto easeOf = [&](Direction reply) {
        Position next = position();
        moves[rival] = reply;
        step(next, rules, moves);
        if (next.living().size() < 2) {
            return std::tuple(next.snakes[you()].isAlive() ? 4 : 3, 0, false);
        }
        const MoveProofs proofs(next, rules, you(), horizonAfter(m_movesMade + 1));
        const int ways = proofs.movesThatDo(Puzzle::Task::Escape).size();
        // A reply that throws the game away is not stubborn, and one that leaves a mere guess is no
        // puzzle.
        const int flaw = proofs.movesThatDo(Puzzle::Task::Win).isEmpty() ? 0 : 1;
        return std::tuple(ways == 0 && m_task == Puzzle::Task::Escape ? 2 : flaw, ways,
                          reply != liked);
    };
    std::array<std::tuple<int, int, bool>, 4> eases;
    std::ranges::transform(directions, eases.begin(), easeOf);
    moves[rival] = directions[std::ranges::min_element(eases) - eases.begin()];
    return moves;
}

bool PuzzleAttempt::isOutOfDanger() const
{
    constexpr int longestEscape = 6;
    const MoveProofs proofs(position(), m_game.rules(), you(), horizonAfter(m_movesMade));
    const int ways = proofs.movesThatDo(Puzzle::Task::Escape).size();
    return ways == 0 || m_movesMade >= std::min(m_depth, longestEscape) ||
           (ways > 1 && !proofs.slowestLoss());
}

} // namespace snakelab
