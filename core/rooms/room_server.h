#pragma once

#include "core/rooms/room.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QWebSocketServer>

namespace snakelab {

/// Takes connections, holds them to the limits, and leads each to its room. Whatever a connection
/// does wrong costs that connection only. When the server goes, everyone is told.
class RoomServer : public QObject {
    Q_OBJECT

public:
    explicit RoomServer(const RoomLimits& limits = {});
    ~RoomServer() override;

    /// Port 0 takes a free one. Returns the port.
    Result<int> listen(const std::string& address, int port);
    int roomCount() const { return static_cast<int>(m_rooms.size()); }
    int connectionCount() const { return static_cast<int>(m_peers.size()); }

signals:
    /// A room has played a turn, this long after its time.
    void ticked(std::chrono::nanoseconds lateness);

private:
    struct Peer {
        QPointer<Room> room;
        int wrongCodes = 0;
        int messages = 0;
        /// The second in which those came.
        QDeadlineTimer second;
    };

    void takeSockets();
    void meter(QTcpSocket* socket);
    void takeLinks();
    void receive(RoomLink& link, const std::string& text);
    void create(RoomLink& link, const guest::Create& create);
    void join(RoomLink& link, const guest::Join& join);
    void dismiss(RoomLink& link, host::Reason reason, const Text& detail = {});
    void sweep();

    const RoomLimits m_limits;
    QTcpServer m_listener;
    QWebSocketServer m_upgrader;
    /// Connections that are no WebSockets yet, by address and port.
    std::map<std::pair<QString, int>, QPointer<QTcpSocket>> m_arrivals;
    std::map<RoomLink*, Peer> m_peers;
    std::map<std::string, Room> m_rooms;
    QTimer m_sweeper;
};

} // namespace snakelab
