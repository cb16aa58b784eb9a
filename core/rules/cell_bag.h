#pragma once

#include "core/rules/grid.h"

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace snakelab {

/// A list of cells in the order they came, with repeats and cells off the board, that can say at
/// once how often it holds a cell. Food and hazards are such lists.
class CellBag {
public:
    CellBag() = default;
    explicit CellBag(Grid grid, std::span<const Cell> cells = {});

    const std::vector<Cell>& cells() const { return m_cells; }
    int size() const { return static_cast<int>(m_cells.size()); }
    bool isEmpty() const { return m_cells.empty(); }

    /// Counts up to 255, more than any stack of hazards needs to have its full effect.
    int count(Cell cell) const
    {
        if (m_cells.empty()) {
            return 0;
        }
        return m_grid.contains(cell) ? m_counts[m_grid.indexOf(cell)] : countOffBoard(cell);
    }
    bool contains(Cell cell) const { return count(cell) > 0; }
    /// The same for a cell that is given by `Grid::indexOf`.
    bool holdsAt(int index) const { return !m_counts.empty() && m_counts[index] > 0; }

    void add(Cell cell);
    void removeAll(Cell cell);
    /// Moves an entry to another cell. It keeps its place in the list.
    void move(Cell from, Cell to);
    /// Keeps the first `count` entries.
    void keepFirst(int count);

    bool operator==(const CellBag& other) const { return m_cells == other.m_cells; }

private:
    int countOffBoard(Cell cell) const;
    std::uint8_t& counterOf(Cell cell);

    Grid m_grid;
    std::vector<Cell> m_cells;
    std::vector<std::uint8_t> m_counts;
    std::map<Cell, std::uint8_t> m_offBoardCounts;
};

} // namespace snakelab
