#pragma once

#include "ui/document/studio.h"

class QAction;

namespace snakelab {

/// The commands that lead into a room and out of it.
class RoomActions : public QObject {
    Q_OBJECT

public:
    RoomActions(QWidget* window, Studio& studio);

    QAction* host;
    QAction* join;
    QAction* leave;
    QAction* copyInvitation;

private:
    void askToHost();
    void askToLeave();

    QWidget* m_window;
    Studio& m_studio;
};

} // namespace snakelab
