#pragma once

#include "ui/library/library_model.h"
#include "ui/session/game_session.h"
#include "ui/session/local_match.h"

namespace snakelab {

Placing placingOf(const GameSession& session, const LibraryModel& library);

} // namespace snakelab
