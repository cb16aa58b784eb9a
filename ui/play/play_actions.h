#pragma once

#include "ui/document/studio.h"

#include <QAction>

namespace snakelab {

/// The commands that start games.
class PlayActions : public QObject {
    Q_OBJECT

public:
    PlayActions(QWidget* window, Studio& studio);

    QAction* newGame;
    QAction* rematch;
    QAction* replaySeed;
    QAction* rewind;
    QAction* review;
    QAction* autopilot;
    QAction* keys;
};

} // namespace snakelab
