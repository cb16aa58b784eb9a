#pragma once

#include "ui/rooms/room_controller.h"
#include "ui/session/active_session.h"
#include "ui/session/playback_controller.h"
#include "ui/session/view_layer.h"
#include "ui/settings/preferences.h"

namespace snakelab {

/// Shows a room on the board and in the hint line: the countdown, whose snake is whose, and what to
/// do next.
class RoomLayer : public ViewLayer {
    Q_OBJECT

public:
    RoomLayer(ActiveSession& session, PlaybackController& playback, RoomController& room,
              Preferences& preferences);

    std::vector<Marking> markings(const Theme& theme) const override;
    int countdown() const override;
    QString statusHint() const override;

private:
    ActiveSession& m_session;
    PlaybackController& m_playback;
    RoomController& m_room;
    Preferences& m_preferences;
};

} // namespace snakelab
