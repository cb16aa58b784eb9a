#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// The moves that a variation holds after a turn: those of its line up to the first gap, and then
/// its spare ones. They are looked up when they are wanted, so a long game costs nothing to set up.
class RecordedMoves {
public:
    RecordedMoves(const Variation& variation, Turn after);

    /// Returns the move that leads to `turn`. A living snake that gave none gets the one it made.
    Move leadingTo(Turn turn, SnakeId id) const;
    /// Returns all of them, with the first turn in row 0.
    MoveTable table() const;

private:
    Line m_line;
    MoveTable m_spareMoves;
    Turn m_after;
    Turn m_lastTurn;
};

/// Returns the move that a snake made from a position of the line, or nothing if that is not known.
Move moveMadeFrom(const Line& line, const Position& position, SnakeId you);

/// The same for a position of the shown line, in the game as it happened. A position that only a
/// variation has gives nothing.
Move recordedMoveFrom(const Replay& replay, const Position& position, SnakeId you);

} // namespace snakelab
