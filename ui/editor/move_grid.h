#pragma once

#include "core/replay/edits.h"
#include "ui/editor/move_model.h"
#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/session/notices.h"
#include "ui/session/playback_controller.h"

#include <QTableView>

namespace snakelab {

/// A row for each turn and a column for each snake, tied to the playhead. U, D, L and R type moves,
/// and with a brush a drag paints them.
class MoveGrid : public QTableView {
    Q_OBJECT

public:
    MoveGrid(ActiveSession& session, PlaybackController& playback, const GameStyle& style,
             const Reviewer& reviewer, Notices& notices);

    /// Sets the move that a drag paints. Without one, a drag selects.
    void setBrush(Move brush) { m_brush = brush; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    void enableCommands(bool isOn);
    /// The rectangle around the selection: columns in x, rows in y.
    QRect block() const;
    void fill(Move move);
    void change(std::vector<MoveChange> changes, int gesture = 0);
    void copy();
    void paste();
    void follow();
    void scrollToCursor();

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Notices& m_notices;
    MoveModel* m_model;
    Move m_brush;
    std::vector<MoveChange> m_stroke;
    int m_gesture = 0;
    bool m_isFollowing = false;
};

} // namespace snakelab
