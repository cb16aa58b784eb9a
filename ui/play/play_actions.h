#pragma once

#include "ui/rooms/room_controller.h"
#include "ui/session/active_session.h"
#include "ui/session/game_launcher.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"

#include <QAction>

namespace snakelab {

/// The commands that start games.
class PlayActions : public QObject {
    Q_OBJECT

public:
    PlayActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                GameLauncher& launcher, Workspaces& workspaces, RoomController& room,
                Roster& roster, Preferences& preferences);

    QAction* newGame;
    QAction* rematch;
    QAction* replaySeed;
    QAction* rewind;
    QAction* review;
    QAction* autopilot;
    QAction* keys;
};

} // namespace snakelab
