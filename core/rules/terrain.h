#pragma once

#include "core/rules/grid.h"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace snakelab {

/// Says where each move leads and which cells a snake cannot be on. It is the one place that knows
/// about the board's edges. Its table is built once for a board, and is shared by all copies.
class Terrain {
public:
    /// The cells that the four moves lead to, in the order of `Direction`.
    using Neighbours = std::array<Cell, 4>;

    explicit Terrain(Grid grid = {});

    /// Returns whether a head that enters this cell crashes, whatever the other snakes do.
    bool isBlocked(Cell cell) const { return !m_grid.contains(cell); }

    /// Where the edges do not wrap, a move across one leads to a blocked cell off the board.
    Neighbours neighbours(Cell cell) const
    {
        return m_grid.contains(cell) ? m_table[m_grid.indexOf(cell)] : findNeighbours(m_grid, cell);
    }

    Cell neighbour(Cell cell, Direction direction) const
    {
        const auto index = static_cast<std::size_t>(direction);
        return m_grid.contains(cell) ? m_table[m_grid.indexOf(cell)][index]
                                     : findNeighbours(m_grid, cell)[index];
    }

    /// Returns the move that leads from one cell to the other, if there is one.
    std::optional<Direction> directionBetween(Cell from, Cell to) const;
    /// Returns whether two segments that follow each other in a body may lie on these cells.
    bool connects(Cell a, Cell b) const
    {
        return std::abs(a.x - b.x) + std::abs(a.y - b.y) <= 1 || directionBetween(a, b) ||
               directionBetween(b, a);
    }

    bool operator==(const Terrain& other) const { return m_grid == other.m_grid; }

private:
    /// It also works for the cells off the board that a broken position may hold.
    static Neighbours findNeighbours(Grid grid, Cell cell);

    Grid m_grid;
    /// The neighbours of each cell, in row order.
    std::shared_ptr<const Neighbours[]> m_table;
};

} // namespace snakelab
