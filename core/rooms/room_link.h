#pragma once

#include "core/rooms/room_limits.h"

#include <QPointer>
#include <QTimer>
#include <QWebSocket>

namespace snakelab {

/// One end of a connection to a room. It drops the other end if that sends too large a message,
/// stops reading, or falls silent.
class RoomLink : public QObject {
    Q_OBJECT

public:
    /// Takes the socket over.
    RoomLink(QWebSocket* socket, std::size_t largestMessage, const RoomLimits& limits,
             QObject* parent);
    ~RoomLink() override;

    void send(const std::string& message);
    /// Lets what was sent go out first. Nothing is received or sent after it.
    void close();
    bool isClosed() const { return m_isClosed; }
    const QWebSocket& socket() const { return *m_socket; }

signals:
    /// A binary message comes as an empty text, which is no valid message.
    void received(const std::string& message);
    /// Comes once, however the connection ends, and never from inside a call. The link then deletes
    /// itself.
    void ended();

private:
    void end();

    QWebSocket* m_socket;
    std::int64_t m_backlog;
    std::int64_t m_largestSent = 0;
    QTimer m_pulse;
    int m_unansweredPings = 0;
    bool m_isClosed = false;
    bool m_hasEnded = false;
};

} // namespace snakelab
