#pragma once

#include "ui/session/active_session.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

#include <QWidget>

namespace snakelab {

/// Four buttons that steer the first person's snake, for mouse and touch.
class DirectionPad : public QWidget {
    Q_OBJECT

public:
    DirectionPad(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
                 Preferences& preferences);
};

} // namespace snakelab
