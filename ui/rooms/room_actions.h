#pragma once

#include "ui/rooms/room_controller.h"
#include "ui/session/playback_controller.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"

class QAction;

namespace snakelab {

/// The commands that lead into a room and out of it.
class RoomActions : public QObject {
    Q_OBJECT

public:
    RoomActions(QWidget* window, const ActiveSession& session, PlaybackController& playback,
                RoomController& room, Roster& roster, Preferences& preferences);

    QAction* host;
    QAction* join;
    QAction* leave;
    QAction* copyInvitation;

private:
    void askToHost();
    void askToLeave();

    QWidget* m_window;
    const ActiveSession& m_session;
    PlaybackController& m_playback;
    RoomController& m_room;
    Roster& m_roster;
    Preferences& m_preferences;
};

} // namespace snakelab
