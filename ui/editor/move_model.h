#pragma once

#include "ui/review/reviewer.h"
#include "ui/session/game_style.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace snakelab {

/// What the move grid shows. A row holds the moves that are made on its turn, so those of the
/// line's last row are the first of its spare moves. An empty row to type in comes last.
class MoveModel : public QAbstractTableModel {
    Q_OBJECT

public:
    MoveModel(QTableView& view, ActiveSession& session, const GameStyle& style,
              const Reviewer& reviewer);

    /// Catches up with the number of turns and snakes.
    void update();

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_rows;
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_columns;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Returns the mistake that the cell's move was, or null.
    const Mistake* mistakeAt(int row, SnakeId id) const;
    /// Returns whether the cell's move differs from that of the line that this one was forked from.
    bool isEdited(int row, SnakeId id) const;
    QVariant groundOf(int row, SnakeId id) const;

    QTableView& m_view;
    ActiveSession& m_session;
    const GameStyle& m_style;
    const Reviewer& m_reviewer;
    int m_rows = 0;
    int m_columns = 0;
};

} // namespace snakelab
