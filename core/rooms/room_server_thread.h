#pragma once

#include "core/platform/event_thread.h"
#include "core/rooms/room_server.h"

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
    EventThread m_thread;
    std::unique_ptr<RoomServer> m_server;
};

} // namespace snakelab
