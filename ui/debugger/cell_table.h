#pragma once

#include "core/rules/grid.h"

#include <QAbstractTableModel>
#include <QColor>

#include <span>

namespace snakelab {

/// A list of cells, laid out in rows of a few, as a table that stays fast however long it is.
class CellTable : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int columns = 5;

    using QAbstractTableModel::QAbstractTableModel;

    /// `fresh` cells are shown in `colour`.
    void setCells(std::vector<Cell> cells, std::vector<Cell> fresh, const QColor& colour);
    std::optional<Cell> cellAt(const QModelIndex& index) const;
    /// Returns an invalid index if the cell is not in the list.
    QModelIndex indexOf(Cell cell) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : columns;
    }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Cell> m_cells;
    std::vector<Cell> m_fresh;
    QColor m_colour;
};

} // namespace snakelab
