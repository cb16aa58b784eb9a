#pragma once

#include "ui/debugger/inspection.h"
#include "ui/play/effects.h"
#include "ui/render/board_painter.h"
#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/session/playback_controller.h"
#include "ui/session/view_layer.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

#include <QWidget>

namespace snakelab {

/// The board, as large as will fit, with the debugger's markings and the count before play.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
              Inspection& inspection, const ViewLayers& layers, const GameStyle& style,
              Preferences& preferences);

    /// Returns where the board is drawn, in device pixels.
    BoardLayout boardLayout() const;
    /// Returns the middle of a cell, in the widget's own coordinates.
    QPoint centreOf(Cell cell) const;
    std::optional<Cell> hoveredCell() const;
    bool isShowingEffects() const { return m_effects.isMoving(); }

    QSize minimumSizeHint() const override { return {260, 200}; }

signals:
    void hoverChanged();
    void cellPressed(snakelab::Cell cell);
    void cellDragged(snakelab::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool showsCoordinates() const;
    Scene scene(double glide) const;
    void hover(std::optional<QPointF> point);
    void paintBanner(QPainter& painter) const;

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    Inspection& m_inspection;
    const ViewLayers& m_layers;
    const GameStyle& m_style;
    Preferences& m_preferences;
    Effects m_effects;
    std::optional<BoardPainter> m_painter;
    std::optional<std::vector<Marking>> m_markings;
    /// The parent line's position on the same turn.
    std::optional<Position> m_ghost;
    std::optional<QPointF> m_pointer;
    QTimer m_nextFrame;
    bool m_wasPainted = false;
    /// The keyboard has selected a cell, so that is marked outside the debugger too.
    bool m_showsCursor = false;
};

} // namespace snakelab
