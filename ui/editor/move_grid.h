#pragma once

#include "core/replay/edits.h"
#include "ui/document/studio.h"

#include <QTableView>

namespace snakelab {

/// A row for each turn and a column for each snake, tied to the playhead. U, D, L and R type moves,
/// and with a brush a drag paints them.
class MoveGrid : public QTableView {
    Q_OBJECT

public:
    explicit MoveGrid(Studio& studio);

    /// With none, a drag selects.
    void setBrush(Move brush) { m_brush = brush; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void addCommands();
    /// The rectangle around the selection: columns in x, rows in y.
    QRect block() const;
    void fill(Move move);
    void change(std::vector<MoveChange> changes, int gesture = 0);
    void copy();
    void paste();
    void follow();

    Studio& m_studio;
    Model* m_model;
    Move m_brush;
    std::vector<MoveChange> m_stroke;
    int m_gesture = 0;
    bool m_isFollowing = false;
};

} // namespace snakelab
