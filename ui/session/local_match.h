#pragma once

#include "core/match/match.h"
#include "core/replay/faults.h"
#include "core/storage/recorder.h"
#include "ui/session/game_session.h"

#include <QTimer>

namespace snakelab {

/// Plays a session's game on this machine, and records it. It has no clock: see
/// `PlaybackController`.
class LocalMatch : public TurnSource {
    Q_OBJECT

public:
    /// Without a recorder nothing is recorded.
    LocalMatch(GameSession& session, Seats seats, std::unique_ptr<Recorder> recorder = {});
    /// Tells the snakes that the game is over, and completes the recording.
    ~LocalMatch() override;

    /// Returns the session's source if it is a local match, and null otherwise.
    static LocalMatch* of(const GameSession& session)
    {
        return qobject_cast<LocalMatch*>(session.source());
    }

    bool isRemote() const override { return false; }
    bool playTurn() override;
    std::vector<SnakeId> people() const override;
    void steer(SnakeId id, Steering steering) override;
    std::vector<Direction> pendingKeys(SnakeId id) const override;

    /// Makes the first turn that gives occasion go wrong.
    void arm(Fault fault, SnakeId victim) { m_armed = {fault, victim}; }
    bool isArmed() const { return m_armed.has_value(); }
    /// Brings the recording up to date, which otherwise happens within a second.
    void record();
    /// The file exists once a turn has been played.
    QString recordingPath() const { return m_recorder ? m_recorder->path() : QString(); }

signals:
    /// The recording holds the game's end, a person's end, or all that there will be.
    void recorded();
    void recordingFailed(const snakelab::Problem& problem);

private:
    GameSession& m_session;
    Match m_match;
    std::unique_ptr<Recorder> m_recorder;
    std::optional<std::pair<Fault, SnakeId>> m_armed;
    QTimer m_recordTimer;
    bool m_hasPlayed = false;
};

/// Returns the file that a session's game is recorded in, or an empty text.
inline QString recordingOf(const GameSession& session)
{
    const LocalMatch* match = LocalMatch::of(session);
    return match != nullptr ? match->recordingPath() : QString();
}

} // namespace snakelab
