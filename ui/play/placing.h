#pragma once

#include "ui/library/library_model.h"
#include "ui/session/game_session.h"

namespace snakelab {

/// Returns the file that a session's game is recorded in, or an empty text.
QString recordingOf(const GameSession& session);
Placing placingOf(const GameSession& session, const LibraryModel& library);

} // namespace snakelab
