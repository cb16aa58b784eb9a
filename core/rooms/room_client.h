#pragma once

#include "core/rooms/invitation.h"
#include "core/rooms/room_link.h"
#include "core/rooms/room_messages.h"

#include <QDeadlineTimer>

namespace snakelab {

/// A guest's side of a room. When its connection breaks, it takes its seat back by itself.
/// Destroying it leaves the room.
class RoomClient : public QObject {
    Q_OBJECT

public:
    /// `greeting` is a `Create` or a `Join`.
    RoomClient(QUrl server, guest::Message greeting, const RoomLimits& limits = {});
    ~RoomClient() override;

    /// Does nothing while the connection is down.
    void send(const guest::Message& message);

    /// The host's welcome, once the host has let this client in.
    const std::optional<host::Welcome>& welcome() const { return m_welcome; }
    std::optional<SnakeId> seat() const { return m_welcome ? m_welcome->seat : std::nullopt; }
    const host::Lobby& lobby() const { return m_lobby; }
    /// The round that is being played, or else the last one.
    const std::optional<Replay>& round() const { return m_round; }
    bool isReconnecting() const { return m_attempts > 0; }

signals:
    void welcomed();
    void lobbyChanged();
    /// The connection broke, and it is trying to get back in.
    void interrupted();
    void roundBegan();
    /// The round has more turns.
    void roundGrew();
    /// It is out of the room, or never got in, and says no more.
    void ended(const snakelab::Text& why);

private:
    void open();
    void receive(const std::string& text);
    std::optional<Problem> take(const host::Welcome& welcome);
    std::optional<Problem> take(const host::Lobby& lobby);
    std::optional<Problem> take(const host::Game& game);
    std::optional<Problem> take(const host::NextTurn& turn);
    std::optional<Problem> take(const host::Refused& refused);
    void linkEnded();
    void end(const Text& why);

    QUrl m_server;
    guest::Message m_greeting;
    RoomLimits m_limits;
    QPointer<RoomLink> m_link;
    QTimer m_deadline;
    int m_attempts = 0;
    /// Each round becomes a file, so a host may not send them much faster than its countdown
    /// allows.
    int m_recentRounds = 0;
    QDeadlineTimer m_roundsMinute;
    bool m_isIn = false;
    bool m_hasEnded = false;

    std::optional<host::Welcome> m_welcome;
    host::Lobby m_lobby;
    std::optional<Replay> m_round;
};

} // namespace snakelab
