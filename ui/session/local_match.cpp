#include "ui/session/local_match.h"

#include <QPointer>

namespace snakelab {

namespace {

/// It is under a second, which is the most that a killed program may lose.
constexpr std::chrono::milliseconds recordingDelay{600};

} // namespace

LocalMatch::LocalMatch(GameSession& session, Seats seats, const QString& recordingPath)
    : m_session(session), m_match(session.replay(), std::move(seats))
{
    if (!recordingPath.isEmpty()) {
        m_recorder.emplace(recordingPath);
    }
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
    return ids;
}

void LocalMatch::steer(SnakeId id, Steering steering)
{
    m_match.keyboard(id)->press(steering, m_session.line().last().snakes[id]);
    emit m_session.keysChanged();
}

std::vector<Direction> LocalMatch::pendingKeys(SnakeId id) const
{
    const auto& pending = m_match.keyboard(id)->pending();
    return {pending.begin(), pending.end()};
}

bool LocalMatch::playTurn()
{
    const auto wake = [self = QPointer(this)] {
        if (self) {
            emit self->m_session.seatAnswered();
        }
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
