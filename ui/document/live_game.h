#pragma once

#include "core/match/library.h"
#include "core/match/match.h"
#include "core/match/recorder.h"
#include "core/match/setup.h"
#include "core/replay/faults.h"
#include "ui/document/document.h"
#include "ui/document/notices.h"

#include <QTimer>

namespace snakelab {

/// Writes the document's game while it is played: its seats, and its recording in the library. It
/// ends when the document opens another game. It has no clock: see `Transport`.
class LiveGame : public QObject {
    Q_OBJECT

public:
    LiveGame(Document& document, const Library& library, Notices& notices, UrlSeats urlSeats);
    ~LiveGame() override;

    /// Opens `replay` in the document and plays on from its end.
    void start(Replay replay);
    /// Tells the user if the setup cannot work.
    void start(const Setup& setup);
    void rematch(bool keepsSeed);
    bool canRewind() const;
    void rewind();
    /// Plays on from the end of the document's variation. It is part of the document, and is not
    /// recorded in the library.
    void playOn(Seats seats);

    /// The document's game is played elsewhere, as in a room. Keys for `you` go to `steer`, and
    /// turns come from `follow`.
    void mirror(std::optional<SnakeId> you, std::function<void(Steering)> steer);
    bool isMirror() const { return m_mirror.has_value(); }
    void follow(const TurnRecord& turn);
    /// No more turns will come.
    void endMirror();
    void leaveMirror() { m_mirror.reset(); }

    /// The seats and the recording of a game, while the document shows something else for a moment.
    struct Parts {
        std::unique_ptr<Match> match;
        std::unique_ptr<Recorder> recorder;
    };
    Parts setAside();
    /// The document must show their game again.
    void takeUp(Parts parts);

    /// Whether the document's game is being played here, or was.
    bool exists() const { return m_match != nullptr || isMirror(); }
    bool goesOn() const;
    /// No turn has been played since it was started.
    bool isFresh() const { return exists() && m_document.line().lastTurn() == m_startTurn; }
    /// The snakes of the people, in the order of their keys.
    std::vector<SnakeId> people() const;
    /// Whether the game goes on with a person's snake in it.
    bool hasLivingPerson() const;
    /// Whether keys steer: there is a living person, and the playhead is at the end.
    bool isSteered() const { return hasLivingPerson() && m_document.isAtEnd(); }

    void steer(SnakeId id, Steering steering);
    std::vector<Direction> pendingKeys(SnakeId id) const;

    /// Returns false if a seat needs more time; `seatAnswered` follows.
    bool playTurn();
    /// Makes the first turn that gives occasion go wrong.
    void arm(Fault fault, SnakeId victim) { m_armed = {fault, victim}; }
    bool isArmed() const { return m_armed.has_value(); }

    /// Empty until a turn has been played.
    QString recordingPath() const { return m_recorder ? m_recorder->path() : QString(); }

signals:
    void started();
    void keysChanged();
    void seatAnswered();
    /// A room's round has a new turn, or has ended.
    void mirrorChanged();
    /// The recording holds the game's end, a person's end, or all that there will be.
    void recorded();

private:
    struct Mirror {
        std::optional<SnakeId> you;
        /// Empty once the round is over.
        std::function<void(Steering)> steer;
    };

    void stop();
    void record();

    Document& m_document;
    const Library& m_library;
    Notices& m_notices;
    UrlSeats m_urlSeats;
    std::unique_ptr<Match> m_match;
    std::unique_ptr<Recorder> m_recorder;
    std::optional<std::pair<Fault, SnakeId>> m_armed;
    std::optional<Mirror> m_mirror;
    QTimer m_recordTimer;
    Turn m_startTurn = 0;
    bool m_hasWarned = false;
};

} // namespace snakelab
