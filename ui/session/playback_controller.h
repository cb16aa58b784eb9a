#pragma once

#include "core/match/turn_clock.h"
#include "core/replay/run_target.h"
#include "ui/session/active_session.h"
#include "ui/session/job.h"

#include <QTimer>

namespace snakelab {

/// The one clock. It plays recorded turns, and at the end of a live game new ones. While it is
/// paused, no timer runs.
class PlaybackController : public QObject {
    Q_OBJECT

public:
    enum class State {
        Paused,
        /// The short count before a person's game goes on.
        Counting,
        Live,
        Replaying,
        /// A room's server has the clock, so nothing pauses it.
        Remote,
    };

    static constexpr int minSpeed = 1;
    static constexpr int maxSpeed = 120;
    /// Each replay begins at this speed.
    static constexpr int usualSpeed = 10;

    PlaybackController(ActiveSession& session, Notices& notices);

    State state() const { return m_state; }
    bool isPaused() const { return m_state == State::Paused; }
    /// Returns whether someone's hands are on the keys.
    bool isPersonPlaying() const
    {
        return !isPaused() && m_state != State::Replaying && m_session->hasLivingPerson();
    }
    /// The number to show in the `Counting` state: 3, 2 or 1.
    int count() const { return m_count; }
    /// How far snakes have glided into the position under the playhead, from 0 to 1.
    double glide() const;

    void play();
    /// Plays the recorded turns at this speed, and the first of them at once.
    void playAtOnce(int speed);
    void pause() { enter(State::Paused); }
    /// Pauses if a person is playing, as when a menu opens. A game of bots runs on.
    void pauseForPerson() { isPersonPlaying() ? pause() : void(); }
    void toggle() { isPaused() ? play() : pause(); }
    /// A person's game pauses while the window is not active, and then goes on after the count.
    void setWindowActive(bool isActive);

    /// Lets the bots play the live game to its end as fast as they can, and then calls `then`. A
    /// pause calls that off.
    void hurryToEnd(std::function<void()> then);

    /// The first key starts a fresh game.
    void steer(SnakeId id, Steering steering);

    /// Moves the playhead for the user. Only a game of bots runs on.
    void seek(Turn turn);
    /// Pauses. At the end of a live game, a step forward plays a turn, which makes a person's game
    /// practice.
    void stepForward();
    void stepBack();

    /// Goes to the next recorded turn that reaches the target, or else plays on until one does.
    void runUntil(RunTarget target);
    Job& search() { return m_search; }
    void setStopsOnFailedCheck(bool stops) { m_stopsOnFailedCheck = stops; }

    /// The speed in turns a second. A game with people keeps the tick of its rules.
    int speed() const { return m_speed; }
    void setSpeed(int speed);
    /// Playback repeats the selection, or else the whole replay.
    bool loops() const { return m_loops; }
    void setLoops(bool loops);

    /// Returns whether a turn is due and only waits for a seat's answer.
    bool isWaitingForSeat() const { return m_waitsForSeat; }

    TurnClock::Clock::time_point now() const
    {
        return m_simulatedTime.value_or(TurnClock::Clock::now());
    }
    /// Lets this much time pass, and from then on no other. With it, a test can be repeated
    /// exactly.
    void simulateTime(std::chrono::milliseconds passed);

signals:
    void changed();
    /// A steering key was pressed in a puzzle, which has no clock.
    void steeredInPuzzle(snakelab::Steering steering);

private:
    void enter(State state);
    void schedule();
    void tick();
    void playLiveTurn();
    void resumeTurn();
    void playOwedTurns();
    void replayTurn();
    bool stopsAt(const Position& before, const Position& position) const;
    TurnClock::Clock::duration period() const;

    ActiveSession& m_session;
    Notices& m_notices;
    State m_state = State::Paused;
    QTimer m_timer;
    TurnClock m_clock;
    Job m_search;
    std::optional<RunTarget> m_target;
    /// It is set while the game is hurried to its end.
    std::function<void()> m_atEnd;
    /// The turn that the clock moved the playhead to; only that one glides.
    std::optional<Turn> m_glidingTurn;
    int m_count = 0;
    int m_speed = usualSpeed;
    bool m_loops = false;
    bool m_stopsOnFailedCheck = false;
    bool m_resumesWhenActive = false;
    bool m_waitsForSeat = false;
    /// The turns that are due, or were asked for, and have to wait for the one before them.
    int m_owedTurns = 0;
    std::optional<TurnClock::Clock::time_point> m_simulatedTime;
};

} // namespace snakelab
