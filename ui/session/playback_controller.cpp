#include "ui/session/playback_controller.h"

namespace snakelab {

namespace {

constexpr std::chrono::milliseconds countStep{400};
/// Above this speed there are too few frames in a turn to glide.
constexpr int fastestGlide = 30;

} // namespace

PlaybackController::PlaybackController(ActiveSession& session, Notices& notices)
    : m_session(session), m_notices(notices)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &PlaybackController::tick);
    connect(&session, &ActiveSession::switched, this, [this] {
        m_speed = usualSpeed;
        pause();
    });
    connect(&session, &ActiveSession::edited, this, &PlaybackController::pause);
    connect(&session, &ActiveSession::sourceStarted, this, [this] {
        m_speed = static_cast<int>(std::chrono::seconds(1) / tickOf(m_session->line().rules()));
        enter(m_session->people().empty() && m_session->isLive() ? State::Live : State::Paused);
    });
    connect(&session, &ActiveSession::remoteUpdated, this, [this] {
        enter(State::Paused);
        m_glidingTurn = isPaused() ? std::nullopt : std::optional(m_session->line().lastTurn());
    });
    connect(&session, &ActiveSession::seatAnswered, this, &PlaybackController::resumeTurn,
            Qt::QueuedConnection);
}

void PlaybackController::resumeTurn()
{
    if (m_waitsForSeat) {
        playLiveTurn();
        playOwedTurns();
        schedule();
    }
}

void PlaybackController::playOwedTurns()
{
    // Many turns that are due at once must not keep the window from being drawn.
    const auto until = now() + std::chrono::milliseconds(10);
    while (m_owedTurns > 0 && !m_waitsForSeat && now() < until) {
        --m_owedTurns;
        m_state == State::Replaying ? replayTurn() : playLiveTurn();
    }
}

void PlaybackController::simulateTime(std::chrono::milliseconds passed)
{
    m_simulatedTime = now() + passed;
    m_timer.stop();
    if (!isPaused() && !m_waitsForSeat && m_state != State::Remote && m_clock.due() <= now()) {
        tick();
    }
}

TurnClock::Clock::duration PlaybackController::period() const
{
    if (m_state == State::Counting) {
        return countStep;
    }
    return isPersonPlaying() ? tickAt(m_session->line().last(), m_session->line().rules())
                             : TurnClock::Clock::duration(std::chrono::seconds(1)) / m_speed;
}

double PlaybackController::glide() const
{
    const bool glides =
        m_glidingTurn == m_session->turn() && (isPersonPlaying() || m_speed <= fastestGlide);
    return glides ? m_clock.phase(now()) : 1;
}

void PlaybackController::enter(State state)
{
    if (m_session->isRemote() && m_session->isLive()) {
        state = State::Remote;
    }
    if (state == State::Paused) {
        m_target.reset();
    }
    m_search.cancel();
    m_atEnd = {};
    m_state = state;
    m_count = 3;
    m_glidingTurn.reset();
    m_resumesWhenActive = false;
    m_waitsForSeat = false;
    m_owedTurns = 0;
    m_clock.start(now(), period());
    schedule();
    emit changed();
}

void PlaybackController::schedule()
{
    if (isPaused() || m_waitsForSeat || m_state == State::Remote || m_simulatedTime) {
        m_timer.stop();
    } else {
        m_timer.start(m_clock.wait(now()));
    }
}

void PlaybackController::play()
{
    if (m_session->isLive() &&
        (m_session->hasLivingPerson() ? m_session->isAtEnd() : m_session->isFollowing())) {
        // Several people get a count even at the start, so that none of them is taken by surprise.
        enter(m_session->hasLivingPerson() &&
                      (!m_session->isFresh() || m_session->people().size() > 1)
                  ? State::Counting
                  : State::Live);
    } else if (m_session->line().rowCount() > 1) {
        const TurnRange range =
            m_loops ? m_session->selection().value_or(m_session->turns()) : m_session->turns();
        if (m_session->turn() < range.first || m_session->turn() >= range.last) {
            m_session->seek(range.first);
        }
        enter(State::Replaying);
    }
}

void PlaybackController::playAtOnce(int speed)
{
    m_speed = speed;
    enter(State::Replaying);
    replayTurn();
}

void PlaybackController::hurryToEnd(std::function<void()> then)
{
    m_session->seek(m_session->line().lastTurn());
    m_speed = maxSpeed;
    enter(State::Live);
    m_atEnd = std::move(then);
}

void PlaybackController::setWindowActive(bool isActive)
{
    if (!isActive && isPersonPlaying()) {
        pause();
        m_resumesWhenActive = true;
    } else if (isActive && m_resumesWhenActive) {
        play();
    }
}

void PlaybackController::steer(SnakeId id, Steering steering)
{
    if (m_session->isPuzzle()) {
        emit steeredInPuzzle(steering);
    } else if (m_session->isSteered()) {
        if (m_session->line().last().snakes[id].isAlive()) {
            m_session->source()->steer(id, steering);
        }
        if (isPaused() && m_session->isFresh()) {
            play();
        }
    }
}

void PlaybackController::seek(Turn turn)
{
    if (m_state != State::Live || m_session->hasLivingPerson()) {
        pause();
    }
    m_glidingTurn.reset();
    m_session->seek(turn);
}

void PlaybackController::stepForward()
{
    // A step that waits for a seat must not swallow the next one.
    if (isPaused() && m_waitsForSeat) {
        m_owedTurns = 1;
        return;
    }
    pause();
    if (m_session->isLive() && m_session->isFollowing() && !m_session->isRemote()) {
        if (m_session->hasLivingPerson()) {
            m_session->markAsPractice();
        }
        m_waitsForSeat = !m_session->source()->playTurn();
        emit changed();
    } else {
        m_session->seekBy(1);
    }
}

void PlaybackController::stepBack()
{
    pause();
    m_session->seekBy(-1);
}

void PlaybackController::runUntil(RunTarget target)
{
    pause();
    if (target.kind == RunTarget::Kind::Turn && target.value <= m_session->line().lastTurn()) {
        m_session->seek(target.value);
        return;
    }
    m_search.start(
        tr("Searching the game"),
        [line = m_session->line(), from = m_session->turn(), target](const Progress& progress) {
            return findTarget(line, from, target, progress);
        },
        [this, target](const Result<std::optional<Turn>>& found) {
            if (*found) {
                m_session->seek(**found);
            } else if (m_session->isLive()) {
                m_session->seek(m_session->line().lastTurn());
                m_target = target;
                play();
            } else {
                m_notices.note(tr("That does not happen in the rest of this game."));
            }
        });
}

void PlaybackController::setSpeed(int speed)
{
    speed = std::clamp(speed, minSpeed, maxSpeed);
    if (std::exchange(m_speed, speed) == speed) {
        return;
    }
    if (isPaused() || isPersonPlaying()) {
        emit changed();
    } else {
        enter(m_state);
    }
}

void PlaybackController::setLoops(bool loops)
{
    m_loops = loops;
    emit changed();
}

void PlaybackController::tick()
{
    const auto began = now();
    if (m_state == State::Counting) {
        m_clock.advance(began);
        --m_count == 0 ? enter(State::Live) : emit changed();
    } else if (isPersonPlaying()) {
        m_clock.setPeriod(period());
        m_clock.advance(began);
        playLiveTurn();
    } else {
        const int due = m_clock.takeDue(began);
        m_owedTurns = m_atEnd ? maxTurn : due;
        playOwedTurns();
    }
    schedule();
}

bool PlaybackController::stopsAt(const Position& before, const Position& position) const
{
    const auto reaches = [&](RunTarget target) {
        return target.isReached(m_session->line(), before, position);
    };
    return (m_target && reaches(*m_target)) ||
           (m_stopsOnFailedCheck && reaches({RunTarget::Kind::FailedCheck}));
}

void PlaybackController::playLiveTurn()
{
    const Position before = m_session->line().last();
    const bool hadPerson = m_session->hasLivingPerson();
    m_glidingTurn = isPaused() ? std::nullopt : std::optional(before.turn + 1);
    m_waitsForSeat = !m_session->source()->playTurn();
    if (m_waitsForSeat) {
        return;
    }
    if (stopsAt(before, m_session->line().last())) {
        pause();
        m_session->seek(m_session->line().lastTurn());
    } else if (!m_session->isLive() || hadPerson != m_session->hasLivingPerson()) {
        if (m_atEnd) {
            // It may replace the session, which is still in use here.
            QMetaObject::invokeMethod(&*m_session, m_atEnd, Qt::QueuedConnection);
        }
        // It also stops at the last person's crash, so that they see it. Bots play on at Space.
        pause();
    }
}

void PlaybackController::replayTurn()
{
    const TurnRange range = m_session->selection().value_or(m_session->turns());
    if (m_loops && (m_session->turn() >= range.last || m_session->isAtEnd())) {
        m_glidingTurn.reset();
        m_session->seek(range.first);
    } else if (m_session->isAtEnd()) {
        enter(m_session->isLive() && !m_session->hasLivingPerson() ? State::Live : State::Paused);
    } else {
        m_glidingTurn = m_session->turn() + 1;
        m_session->seekBy(1);
        if (stopsAt(*m_session->before(), m_session->position())) {
            pause();
        }
    }
}

} // namespace snakelab
