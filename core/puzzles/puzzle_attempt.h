#pragma once

#include "core/puzzles/move_proofs.h"

namespace snakelab {

/// One go at a puzzle, move by move.
class PuzzleAttempt {
public:
    /// What a move has led to.
    struct Step {
        bool isRight = false;
        /// The turn itself, and after a wrong move the turns that refute it.
        std::vector<TurnRecord> turns;
        /// Why a wrong move is wrong.
        Text reason;
    };

    /// `game` is that of the puzzle.
    PuzzleAttempt(const Puzzle& puzzle, Replay game);

    /// The game, with the right moves so far.
    const Replay& game() const { return m_game; }
    const Position& position() const { return m_game.line().last(); }
    SnakeId you() const { return *m_game.info.you; }
    bool isSolved() const { return m_isSolved; }
    int movesMade() const { return m_movesMade; }

    /// Returns a move that is right now: the quickest win, or the safest escape.
    Direction rightMove() const;
    /// A wrong move changes nothing.
    Step play(Direction move);

private:
    /// Returns how far proofs look after this many right moves. An escape has to hold up to the
    /// turn that its first move was proved for, so that no right move can become a wrong one later.
    int horizonAfter(int moves) const;
    Step judge(Direction move);
    Step refute(Direction move, const MoveProofs& proofs) const;
    /// Returns the turn in which the rival leaves an escaping snake the fewest ways out.
    Moves pressOn(Direction move) const;
    bool isOutOfDanger() const;

    Puzzle::Task m_task;
    Direction m_answer;
    int m_depth;
    Replay m_game;
    int m_horizon;
    int m_movesMade = 0;
    bool m_isSolved = false;
};

} // namespace snakelab
