#include "core/rooms/room_server_thread.h"

namespace snakelab {

RoomServerThread::RoomServerThread(const RoomLimits& limits)
{
    m_receiver.moveToThread(&m_thread);
    m_thread.start();
    runOnThread([&] { m_server = std::make_unique<RoomServer>(limits); });
}

RoomServerThread::~RoomServerThread()
{
    runOnThread([this] { m_server.reset(); });
    m_thread.quit();
    m_thread.wait();
}

Result<int> RoomServerThread::listen(const std::string& address, int port)
{
    Result<int> bound = 0;
    runOnThread([&] { bound = m_server->listen(address, port); });
    return bound;
}

void RoomServerThread::runOnThread(const std::function<void()>& work)
{
    QMetaObject::invokeMethod(&m_receiver, work, Qt::BlockingQueuedConnection);
}

} // namespace snakelab
