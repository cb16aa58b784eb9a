#include "ui/session/local_match.h"

#include "core/match/stalemates.h"

namespace snakelab {

namespace {

/// It is under a second, which is the most that a killed program may lose.
constexpr std::chrono::milliseconds recordingDelay{600};

} // namespace

LocalMatch::LocalMatch(GameSession& session, Seats seats, std::unique_ptr<Recorder> recorder)
    : m_session(session), m_match(session.replay(), std::move(seats)),
      m_recorder(std::move(recorder))
{
    m_recordTimer.setSingleShot(true);
    connect(&m_recordTimer, &QTimer::timeout, this, &LocalMatch::record);
}

LocalMatch::~LocalMatch()
{
    m_match.finish(m_session.replay());
    if (m_hasPlayed && m_recorder && goesOn(m_session.line().last(), m_session.line().rules())) {
        record();
        emit recorded();
    }
}

std::vector<SnakeId> LocalMatch::people() const
{
    std::vector<SnakeId> ids;
    for (const SnakeId id : m_session.replay().info.players.ids()) {
        if (m_match.keyboard(id) != nullptr) {
            ids.push_back(id);
        }
    }
    // From the left, a keyboard has WASD, IJKL, the arrows and the keypad, and the snakes get them
    // in that order. Starts that are drawn by lot must not swap the keys from round to round.
    if (const Position& first = m_session.line().first();
        first.living() == first.snakes.ids() &&
        m_session.line().rules().start != Start::Battlesnake) {
        std::ranges::stable_sort(ids, {},
                                 [&first](SnakeId id) { return first.snakes[id].body.head().x; });
    }
    if (ids.size() > 1) {
        const auto arrows = ids.begin() + (ids.size() == 2 ? 1 : 2);
        std::rotate(ids.begin(), arrows, arrows + 1);
    }
    return ids;
}

void LocalMatch::steer(SnakeId id, Steering steering)
{
    m_match.keyboard(id)->press(steering, m_session.line().last(), id);
    emit m_session.keysChanged();
}

std::vector<Direction> LocalMatch::pendingKeys(SnakeId id) const
{
    const auto& pending = m_match.keyboard(id)->pending();
    return {pending.begin(), pending.end()};
}

bool LocalMatch::playTurn()
{
    const auto wake = [this] {
        QMetaObject::invokeMethod(
            this, [this] { emit m_session.seatAnswered(); }, Qt::QueuedConnection);
    };
    if (!m_match.prepare(m_session.replay(), wake)) {
        return false;
    }
    const Line& line = m_session.line();
    const bool hadLivingPerson = m_session.hasLivingPerson();
    Position position = line.last();
    TurnRecord turn = m_match.playTurn(position);
    if (auto faulty =
            m_armed ? withFault(m_armed->first, line.last(), line.rules(), turn, m_armed->second)
                    : std::nullopt) {
        turn = std::move(*faulty);
        m_armed.reset();
    }
    if (const auto outcome = calledOutcome(m_session.replay(), position)) {
        m_session.stateOutcome(*outcome);
    }
    m_hasPlayed = true;
    m_session.append(turn);

    if (m_session.isLive()) {
        m_match.thinkAhead(m_session.replay(), wake);
    } else {
        m_match.finish(m_session.replay());
    }
    if (!m_session.isLive() || hadLivingPerson != m_session.hasLivingPerson()) {
        record();
        emit recorded();
    } else if (!m_recordTimer.isActive()) {
        m_recordTimer.start(recordingDelay);
    }
    return true;
}

void LocalMatch::record()
{
    m_recordTimer.stop();
    if (const auto problem = m_recorder ? m_recorder->catchUp(m_session.replay()) : std::nullopt) {
        emit recordingFailed(*problem);
    }
}

} // namespace snakelab
