#include "ui/document/transport.h"

namespace snakelab {

namespace {

constexpr std::chrono::milliseconds countStep{400};
/// Above this speed there are too few frames in a turn to glide.
constexpr int fastestGlide = 30;

} // namespace

Transport::Transport(Document& document, LiveGame& live, Notices& notices)
    : m_document(document), m_live(live), m_notices(notices)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Transport::beat);
    connect(&document, &Document::aboutToOpen, this, &Transport::pause);
    connect(&document, &Document::revised, this, &Transport::pause);
    connect(&live, &LiveGame::started, this, [this] {
        m_speed = static_cast<int>(std::chrono::seconds(1) / tickOf(m_document.line().rules()));
        enter(m_live.people().empty() && m_live.goesOn() ? State::Live : State::Paused);
    });
    connect(&live, &LiveGame::mirrorChanged, this, [this] {
        enter(State::Paused);
        m_glidingTurn = isPaused() ? std::nullopt : std::optional(m_document.line().lastTurn());
    });
    connect(
        &live, &LiveGame::seatAnswered, this,
        [this] {
            if (std::exchange(m_waitsForSeat, false)) {
                playLiveTurn();
                schedule();
            }
        },
        Qt::QueuedConnection);
}

Cadence::Clock::duration Transport::period() const
{
    if (m_state == State::Counting) {
        return countStep;
    }
    return isPersonPlaying() ? tickOf(m_document.line().rules())
                             : Cadence::Clock::duration(std::chrono::seconds(1)) / m_speed;
}

double Transport::glide() const
{
    const bool glides =
        m_glidingTurn == m_document.turn() && (isPersonPlaying() || m_speed <= fastestGlide);
    return glides ? m_cadence.phase(Cadence::Clock::now()) : 1;
}

void Transport::enter(State state)
{
    if (m_live.isMirror() && m_live.goesOn()) {
        state = State::Mirroring;
    }
    if (state == State::Paused) {
        m_target.reset();
    }
    m_search.cancel();
    m_state = state;
    m_count = 3;
    m_glidingTurn.reset();
    m_resumesWhenActive = false;
    m_waitsForSeat = false;
    m_cadence.start(Cadence::Clock::now(), period());
    schedule();
    emit changed();
}

void Transport::schedule()
{
    if (isPaused() || m_waitsForSeat || m_state == State::Mirroring) {
        m_timer.stop();
    } else {
        m_timer.start(m_cadence.wait(Cadence::Clock::now()));
    }
}

void Transport::play()
{
    if (m_live.goesOn() && m_document.isAtEnd()) {
        enter(m_live.hasLivingPerson() && !m_live.isFresh() ? State::Counting : State::Live);
    } else if (m_document.line().rowCount() > 1) {
        const TurnRange range =
            m_loops ? m_document.selection().value_or(m_document.turns()) : m_document.turns();
        if (m_document.turn() < range.first || m_document.turn() >= range.last) {
            m_document.seek(range.first);
        }
        enter(State::Replaying);
    }
}

void Transport::setWindowActive(bool isActive)
{
    if (!isActive && isPersonPlaying()) {
        pause();
        m_resumesWhenActive = true;
    } else if (isActive && m_resumesWhenActive) {
        play();
    }
}

void Transport::steer(SnakeId id, Steering steering)
{
    if (m_live.isSteered()) {
        m_live.steer(id, steering);
        if (isPaused() && m_live.isFresh()) {
            enter(State::Live);
        }
    }
}

void Transport::seek(Turn turn)
{
    if (m_state != State::Live || m_live.hasLivingPerson()) {
        pause();
    }
    m_glidingTurn.reset();
    m_document.seek(turn);
}

void Transport::stepForward()
{
    pause();
    if (m_live.goesOn() && m_document.isAtEnd() && !m_live.isMirror()) {
        m_waitsForSeat = !m_live.playTurn();
        emit changed();
    } else {
        m_document.seekBy(1);
    }
}

void Transport::stepBack()
{
    pause();
    m_document.seekBy(-1);
}

void Transport::runUntil(RunTarget target)
{
    pause();
    if (target.kind == RunTarget::Kind::Turn && target.value <= m_document.line().lastTurn()) {
        m_document.seek(target.value);
        return;
    }
    m_search.start(
        tr("Searching the replay"),
        [line = m_document.line(), from = m_document.turn(), target](const Progress& progress) {
            return findTarget(line, from, target, progress);
        },
        [this, target](const Result<std::optional<Turn>>& found) {
            if (*found) {
                m_document.seek(**found);
            } else if (m_live.goesOn()) {
                m_document.seek(m_document.line().lastTurn());
                m_target = target;
                play();
            } else {
                m_notices.note(tr("That does not happen in the rest of this game."));
            }
        });
}

void Transport::setSpeed(int speed)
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

void Transport::setLoops(bool loops)
{
    m_loops = loops;
    emit changed();
}

void Transport::beat()
{
    const auto now = Cadence::Clock::now();
    if (m_state == State::Counting) {
        m_cadence.advance(now);
        --m_count == 0 ? enter(State::Live) : emit changed();
    } else if (isPersonPlaying()) {
        m_cadence.advance(now);
        playLiveTurn();
    } else {
        // Bots that think slowly must not keep the window from being drawn.
        const auto until = now + std::chrono::milliseconds(10);
        for (int due = m_cadence.takeDue(now);
             due > 0 && !isPaused() && !m_waitsForSeat && Cadence::Clock::now() < until; --due) {
            m_state == State::Live ? playLiveTurn() : replayTurn();
        }
    }
    schedule();
}

bool Transport::stopsAt(const Position& before, const Position& position) const
{
    const auto reaches = [&](RunTarget target) {
        return target.isReached(m_document.line(), before, position);
    };
    return (m_target && reaches(*m_target)) ||
           (m_stopsOnFailedCheck && reaches({RunTarget::Kind::FailedCheck}));
}

void Transport::playLiveTurn()
{
    const Position before = m_document.line().last();
    const bool hadPerson = m_live.hasLivingPerson();
    m_glidingTurn = isPaused() ? std::nullopt : std::optional(before.turn + 1);
    m_waitsForSeat = !m_live.playTurn();
    if (m_waitsForSeat) {
        return;
    }
    if (stopsAt(before, m_document.line().last())) {
        pause();
        m_document.seek(m_document.line().lastTurn());
    } else if (!m_live.goesOn() || hadPerson != m_live.hasLivingPerson()) {
        // It also stops at the last person's crash, so that they see it. Bots play on at Space.
        pause();
    }
}

void Transport::replayTurn()
{
    const TurnRange range = m_document.selection().value_or(m_document.turns());
    if (m_loops && (m_document.turn() >= range.last || m_document.isAtEnd())) {
        m_glidingTurn.reset();
        m_document.seek(range.first);
    } else if (m_document.isAtEnd()) {
        enter(m_live.goesOn() && !m_live.hasLivingPerson() ? State::Live : State::Paused);
    } else {
        m_glidingTurn = m_document.turn() + 1;
        m_document.seekBy(1);
        if (stopsAt(*m_document.before(), m_document.position())) {
            pause();
        }
    }
}

} // namespace snakelab
