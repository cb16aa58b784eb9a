#pragma once

#include "core/match/seat_factory.h"
#include "core/match/setup.h"
#include "core/storage/library.h"
#include "core/storage/recorder.h"
#include "ui/session/active_session.h"

#include <QPointer>

namespace snakelab {

/// Starts games on this machine. Each function tells the user if its game cannot be played.
class GameLauncher : public QObject {
    Q_OBJECT

public:
    GameLauncher(ActiveSession& session, const Library& library, Notices& notices,
                 ServerSeats serverSeats);

    /// Opens `replay` and plays on from its end. The game is recorded in the library.
    void start(Replay replay);
    void start(const Setup& setup);
    /// Starts a game that is only there to be watched, and is not recorded.
    void watch(const Setup& setup);
    /// Plays on an unfinished game of the library, in the same file.
    void resume(const QString& path);
    void rematch(bool keepsSeed);
    bool canRewind() const;
    void rewind();
    /// Plays on from the playhead in a variation, which is not recorded in the library.
    void playOn(const PerSnake<SeatSpec>& seats);

    /// Plays the shown level in a tab of its own, so that nothing has to be saved first.
    void tryOut();

signals:
    /// A game in the library is complete, as far as its score is concerned.
    void recorded();

private:
    void launch(const Replay& replay, std::unique_ptr<Recorder> recorder);
    /// Tells the user if it fails.
    Result<Seats> seatsFor(const PerSnake<SeatSpec>& specs);
    void warnOnce(const Problem& problem);

    ActiveSession& m_session;
    const Library& m_library;
    Notices& m_notices;
    SeatContext m_seatContext;
    bool m_hasWarned = false;
};

} // namespace snakelab
