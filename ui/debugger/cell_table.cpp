#include "ui/debugger/cell_table.h"

namespace snakelab {

void CellTable::setCells(std::vector<Cell> cells, std::vector<Cell> fresh, const QColor& colour)
{
    // Rows come and go at the end, and never by a reset, so that the view keeps its place.
    const int before = rowCount();
    const auto after = static_cast<int>((std::ssize(cells) + columns - 1) / columns);
    if (after != before) {
        after > before ? beginInsertRows({}, before, after - 1)
                       : beginRemoveRows({}, after, before - 1);
    }
    m_cells = std::move(cells);
    m_fresh = std::move(fresh);
    std::ranges::sort(m_fresh);
    m_colour = colour;
    if (after != before) {
        after > before ? endInsertRows() : endRemoveRows();
    }
    if (after > 0) {
        emit dataChanged(index(0, 0), index(after - 1, columns - 1));
    }
}

std::optional<Cell> CellTable::cellAt(const QModelIndex& index) const
{
    const int place = index.row() * columns + index.column();
    return index.isValid() && place < std::ssize(m_cells) ? std::optional(m_cells[place])
                                                          : std::nullopt;
}

QModelIndex CellTable::indexOf(Cell cell) const
{
    const auto place = static_cast<int>(std::ranges::find(m_cells, cell) - m_cells.begin());
    return place == std::ssize(m_cells) ? QModelIndex() : index(place / columns, place % columns);
}

int CellTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>((std::ssize(m_cells) + columns - 1) / columns);
}

QVariant CellTable::data(const QModelIndex& index, int role) const
{
    const auto cell = cellAt(index);
    if (cell && role == Qt::DisplayRole) {
        return QString("%1,%2").arg(cell->x).arg(cell->y);
    }
    if (cell && role == Qt::BackgroundRole && std::ranges::binary_search(m_fresh, *cell)) {
        return m_colour;
    }
    return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter) : QVariant();
}

} // namespace snakelab
