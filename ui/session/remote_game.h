#pragma once

#include "ui/session/game_session.h"

namespace snakelab {

/// The source of a game that is played elsewhere: in a room, or by `snakelab play --browser`.
class RemoteGame : public TurnSource {
    Q_OBJECT

public:
    using Steer = std::function<void(Steering)>;

    /// Keys for the snake `you`, if there is one, go to `steer`.
    RemoteGame(GameSession& session, std::optional<SnakeId> you, Steer steer)
        : m_session(session), m_you(you), m_steer(std::move(steer))
    {
    }

    bool isOpen() const override { return m_isOpen; }
    bool isRemote() const override { return true; }
    std::vector<SnakeId> people() const override
    {
        return m_you ? std::vector{*m_you} : std::vector<SnakeId>();
    }
    void steer(SnakeId /*id*/, Steering steering) override { m_steer(steering); }

    void append(const TurnRecord& turn)
    {
        m_session.append(turn);
        emit m_session.remoteUpdated();
    }

    /// Says that no more turns will come.
    void end()
    {
        m_isOpen = false;
        emit m_session.remoteUpdated();
    }

private:
    GameSession& m_session;
    std::optional<SnakeId> m_you;
    Steer m_steer;
    bool m_isOpen = true;
};

} // namespace snakelab
