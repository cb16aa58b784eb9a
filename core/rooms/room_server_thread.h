#pragma once

#include "core/rooms/room_server.h"

#include <QThread>

namespace snakelab {

/// Runs a `RoomServer` on a thread of its own, so that a busy window cannot delay a room's turns.
class RoomServerThread {
public:
    explicit RoomServerThread(const RoomLimits& limits);
    /// Tells the guests that the room is closed, and waits for the thread to end.
    ~RoomServerThread();

    /// See `RoomServer::listen`.
    Result<int> listen(const std::string& address, int port);

private:
    void runOnThread(const std::function<void()>& work);

    QThread m_thread;
    /// It lives on the thread, and takes the calls for it.
    QObject m_receiver;
    std::unique_ptr<RoomServer> m_server;
};

} // namespace snakelab
