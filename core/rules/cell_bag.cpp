#include "core/rules/cell_bag.h"

#include <algorithm>

namespace snakelab {

CellBag::CellBag(Grid grid, std::span<const Cell> cells) : m_grid(grid)
{
    for (const Cell cell : cells) {
        add(cell);
    }
}

void CellBag::add(Cell cell)
{
    if (m_counts.empty()) {
        m_counts.resize(m_grid.area());
        m_cells.reserve(16);
    }
    m_cells.push_back(cell);
    if (std::uint8_t& count = counterOf(cell); count < UINT8_MAX) {
        ++count;
    }
}

void CellBag::removeAll(Cell cell)
{
    // Where the cell stands in the list is hard to predict, so no branch asks.
    std::size_t kept = 0;
    for (const Cell entry : m_cells) {
        m_cells[kept] = entry;
        kept += entry != cell ? 1 : 0;
    }
    if (kept < m_cells.size()) {
        m_cells.resize(kept);
        counterOf(cell) = 0;
    }
}

void CellBag::move(Cell from, Cell to)
{
    if (const auto entry = std::ranges::find(m_cells, from); entry != m_cells.end()) {
        *entry = to;
        --counterOf(from);
        ++counterOf(to);
    }
}

void CellBag::keepFirst(int count)
{
    if (count < size()) {
        *this = CellBag(m_grid, std::span(m_cells).first(count));
    }
}

int CellBag::countOffBoard(Cell cell) const
{
    const auto found = m_offBoardCounts.find(cell);
    return found == m_offBoardCounts.end() ? 0 : found->second;
}

std::uint8_t& CellBag::counterOf(Cell cell)
{
    return m_grid.contains(cell) ? m_counts[m_grid.indexOf(cell)] : m_offBoardCounts[cell];
}

} // namespace snakelab
