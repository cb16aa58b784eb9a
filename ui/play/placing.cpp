#include "ui/play/placing.h"

namespace snakelab {

Placing placingOf(const GameSession& session, const LibraryModel& library)
{
    const GameSummary game = summarise(session.replay());
    return placingOf(game, library.scores(game.table, recordingOf(session)));
}

} // namespace snakelab
