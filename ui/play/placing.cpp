#include "ui/play/placing.h"

#include "ui/session/local_match.h"

namespace snakelab {

QString recordingOf(const GameSession& session)
{
    const LocalMatch* match = LocalMatch::of(session);
    return match != nullptr ? match->recordingPath() : QString();
}

Placing placingOf(const GameSession& session, const LibraryModel& library)
{
    const GameSummary game = summarise(session.replay());
    return placingOf(game, library.scores(game.table, recordingOf(session)));
}

} // namespace snakelab
