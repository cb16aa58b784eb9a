#pragma once

#include "core/rules/outcome.h"
#include "core/rules/step.h"

#include <deque>

namespace snakelab {

/// A board for searching that plays its turns with `step`, and so knows every twist. It is far
/// slower than `SearchBoard`, and like there no new food appears.
class SteppedBoard {
public:
    /// The rules must outlive it.
    SteppedBoard(const Position& position, const Rules& rules)
        : m_rules(rules), m_positions{position}
    {
    }

    /// Every living snake needs a move.
    void play(const SnakeArray<Direction>& moves);
    void undo() { --m_ply; }

    const Rules& rules() const { return m_rules; }
    const Position& position() const { return m_positions[m_ply]; }
    int ply() const { return static_cast<int>(m_ply); }
    SnakeIds living() const { return position().living(); }
    std::optional<Outcome> outcome() const { return outcomeOf(position(), m_rules); }
    bool outlivingWins() const { return isWonByOutliving(position(), m_rules); }
    /// These two are as on `SearchBoard`.
    bool hasDrawn(SnakeId id, const std::optional<Outcome>& outcome) const;
    bool mayReachGoal(SnakeId id, int turns) const;

private:
    const Rules& m_rules;
    /// The position after each turn that has been played. Later ones are kept for their memory.
    std::deque<Position> m_positions;
    std::size_t m_ply = 0;
};

} // namespace snakelab
