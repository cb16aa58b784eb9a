#pragma once

#include "core/rules/position.h"
#include "core/rules/rules.h"

#include <climits>

namespace snakelab {

/// Who gets to each cell first.
struct Territory {
    static constexpr std::int8_t unreached = -1;
    /// Reached on the same turn by snakes of the same length.
    static constexpr std::int8_t contested = -2;

    /// In row order: a snake's index, or one of the two above.
    std::vector<std::int8_t> owners;
    /// In row order: the turns it takes to get there.
    std::vector<int> distances;
    SnakeArray<int> sizes;
};

/// Where snakes can go, given that bodies move out of the way in time. It assumes that nobody eats.
/// It keeps its buffers, so that a search can survey many positions.
class Space {
public:
    Space() = default;
    Space(const Position& position, const Rules& rules) { survey(position, rules); }
    void survey(const Position& position, const Rules& rules);

    /// Whether a head can be on `cell` in `turns` turns.
    bool isOpen(Cell cell, int turns) const
    {
        return m_grid.contains(cell) && m_opensIn[m_grid.indexOf(cell)] <= turns;
    }

    /// The cells that a head can reach after entering `start` on the next turn, `start` first. It
    /// stops at `enough` cells. The list is valid until the next call.
    const std::vector<Cell>& reachable(Cell start, int enough = INT_MAX);

    /// Shares out the board; a tie goes to the longer snake. It stops after `enough` cells. The
    /// result is valid until the next call.
    const Territory& territory(const Position& position, int enough = INT_MAX);

private:
    Grid m_grid;
    std::vector<int> m_opensIn;
    std::vector<Cell> m_queue;
    Territory m_territory;
};

} // namespace snakelab
