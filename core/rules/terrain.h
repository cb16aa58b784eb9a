#pragma once

#include "core/rules/cell_set.h"
#include "core/rules/grid.h"
#include "core/rules/items.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace snakelab {

/// Says where each move leads and which cells a snake cannot be on. It is the one place that knows
/// about edges, walls and portals. Its tables never change, and are shared by all copies.
class Terrain {
public:
    /// The cells that the four moves lead to, in the order of `Direction`.
    using Neighbours = std::array<Cell, 4>;
    /// Where the moves from one cell lead, for code that must be quick.
    struct Exits {
        Neighbours neighbours;
        /// Each neighbour's place in row order, which is 0 if it is blocked.
        std::array<std::uint16_t, 4> places{};
        /// A bit for each move that does not crash into the terrain.
        std::uint64_t openMoves = 0;
    };

    explicit Terrain(Grid grid = {});
    /// It takes the items that are built. It leaves out what lies off the board, a portal on
    /// another portal, and anything else on a portal.
    Terrain(Grid grid, const Items& items);

    const Items& items() const;
    bool hasObstacles() const { return m_built != nullptr; }
    /// The cells of walls, portals, locks and stones, which no snake is ever on. This is the wall
    /// set.
    CellSet builtCells() const { return m_built ? m_built->cells : CellSet(m_grid); }
    bool isBuiltOn(Cell cell) const { return m_built && m_built->cells.contains(cell); }
    /// Returns whether this kind of item is built on the cell.
    bool has(ItemKind kind, Cell cell) const
    {
        return isBuiltOn(cell) && std::ranges::count(items().of(kind), cell, &Item::cell) > 0;
    }
    /// Returns the index of the portal that has an end on this cell.
    std::optional<int> portalAt(Cell cell) const;

    /// Returns whether a head that enters this cell crashes, whatever the other snakes do.
    bool isBlocked(Cell cell) const { return !m_grid.contains(cell) || isBuiltOn(cell); }

    /// Where the edges do not wrap, a move across one leads to a blocked cell off the board.
    Neighbours neighbours(Cell cell) const
    {
        return m_grid.contains(cell) ? m_table[m_grid.indexOf(cell)].neighbours
                                     : findNeighbours(m_grid, cell);
    }

    Cell neighbour(Cell cell, Direction direction) const
    {
        const auto index = static_cast<std::size_t>(direction);
        if (m_grid.contains(cell)) [[likely]] {
            return m_table[m_grid.indexOf(cell)].neighbours[index];
        }
        return findNeighbours(m_grid, cell)[index];
    }

    Exits exitsFrom(Cell cell) const;
    /// The same without any test, for a cell of a board that has no obstacles.
    const Exits& bareExitsFrom(Cell cell) const { return m_table[m_grid.indexOf(cell)]; }

    /// Returns the move that leads from one cell to the other, if there is one.
    std::optional<Direction> directionBetween(Cell from, Cell to) const;
    /// Returns whether two segments that follow each other in a body may lie on these cells.
    bool connects(Cell a, Cell b) const
    {
        return std::abs(a.x - b.x) + std::abs(a.y - b.y) <= 1 || directionBetween(a, b) ||
               directionBetween(b, a);
    }

    /// Returns for each cell, in row order, the moves to it from the nearest of `starts` if no
    /// snake were in the way, or -1 if there is no way.
    std::vector<int> distancesFrom(std::span<const Cell> starts) const;
    /// Returns the number of moves from this cell that do not crash into the terrain.
    int exitsOf(Cell cell) const;

    bool operator==(const Terrain& other) const
    {
        return m_grid == other.m_grid && (m_built == other.m_built || items() == other.items());
    }

private:
    struct Built {
        Items items;
        CellSet cells;
    };

    Exits exitsTo(const Neighbours& cells) const;
    void connectPortals();

    /// It also works for the cells off the board that a broken position may hold.
    static Neighbours findNeighbours(Grid grid, Cell cell);

    Grid m_grid;
    /// The exits of each cell, in row order. Among obstacles, only their neighbours hold.
    std::shared_ptr<const Exits[]> m_table;
    /// It is null on a bare board.
    std::shared_ptr<const Built> m_built;
};

} // namespace snakelab
