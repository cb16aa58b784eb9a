#pragma once

#include "ui/render/board_layout.h"
#include "ui/session/active_session.h"
#include "ui/settings/preferences.h"

#include <QElapsedTimer>

namespace snakelab {

/// The points that float up from a meal, and the shake of a crash. They run on their own time, also
/// while the game is paused.
class Effects : public QObject {
    Q_OBJECT

public:
    Effects(const ActiveSession& session, const Preferences& preferences);

    /// Returns whether another frame should follow.
    bool isMoving() const;
    /// How far the board is thrown off its place, in cells.
    QPointF shake() const;
    void paint(QPainter& painter, const BoardLayout& layout) const;

private:
    struct Points {
        Cell cell;
        int amount;
        QElapsedTimer age;
    };

    const Preferences& m_preferences;
    std::vector<Points> m_points;
    QElapsedTimer m_crashAge;
};

} // namespace snakelab
