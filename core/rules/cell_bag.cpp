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
    m_counts.resize(m_grid.area());
    m_cells.push_back(cell);
    if (m_grid.contains(cell) && count(cell) < UINT8_MAX) {
        ++m_counts[m_grid.indexOf(cell)];
    }
}

void CellBag::removeAll(Cell cell)
{
    if (std::erase(m_cells, cell) > 0 && m_grid.contains(cell)) {
        m_counts[m_grid.indexOf(cell)] = 0;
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
    return static_cast<int>(std::min<std::ptrdiff_t>(std::ranges::count(m_cells, cell), UINT8_MAX));
}

} // namespace snakelab
