#include "core/rooms/room_server_thread.h"

namespace snakelab {

RoomServerThread::RoomServerThread(const RoomLimits& limits)
{

    m_thread.run([&] { m_server = std::make_unique<RoomServer>(limits); });
}

RoomServerThread::~RoomServerThread()
{
    m_thread.run([this] { m_server.reset(); });
}

Result<int> RoomServerThread::listen(const std::string& address, int port)
{
    Result<int> bound = 0;
    m_thread.run([&] { bound = m_server->listen(address, port); });
    return bound;
}

} // namespace snakelab
