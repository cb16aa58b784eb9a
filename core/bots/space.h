#pragma once

#include "core/rules/position.h"
#include "core/rules/rules.h"

#include <climits>

namespace snakelab {

/// Who gets to each cell first.
struct Territory {
    static constexpr std::int8_t unreached = -1;
    /// Marks a cell that snakes of the same length reach on the same turn.
    static constexpr std::int8_t contested = -2;

    /// For each cell in row order, the index of the snake that gets there first, or one of the two
    /// values above.
    std::vector<std::int8_t> owners;
    /// For each cell that is reached, the number of turns that it takes to get there.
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

    /// Returns whether a head can be on `cell` in `turns` turns.
    bool isOpen(Cell cell, int turns) const
    {
        return !m_terrain.isBlocked(cell) && m_opensIn[m_grid.indexOf(cell)] <= turns;
    }

    /// The cells that a head can reach after entering `start` on the next turn, `start` first. It
    /// stops at `enough` cells. The list is valid until the next call.
    const std::vector<Cell>& reachable(Cell start, int enough = INT_MAX);

    /// Shares out the board; a tie goes to the longer snake. It stops after `enough` cells. The
    /// result is valid until the next call.
    const Territory& territory(const Position& position, int enough = INT_MAX);

private:
    /// Spreads from the cells in the queue, whose owners are set and which are reached on this
    /// turn.
    void flood(int firstTurn, const SnakeArray<int>& lengths, int enough);

    Grid m_grid;
    Terrain m_terrain;
    std::vector<int> m_opensIn;
    std::vector<Cell> m_queue;
    Territory m_territory;
};

} // namespace snakelab
