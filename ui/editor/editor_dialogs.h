#pragma once

#include "ui/session/active_session.h"
#include "ui/session/game_launcher.h"
#include "ui/session/notices.h"
#include "ui/session/playback_controller.h"
#include "ui/setup/roster.h"

namespace snakelab {

/// Hands each living snake to a person, a bot or its recorded moves, and plays on from the
/// playhead.
void askPlayOn(QWidget* parent, ActiveSession& session, PlaybackController& playback,
               GameLauncher& launcher, Roster& roster, Notices& notices);

} // namespace snakelab
