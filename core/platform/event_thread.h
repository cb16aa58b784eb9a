#pragma once

#include <QThread>

#include <functional>

namespace snakelab {

/// A thread with an event loop, for objects that must not wait for the thread that owns them.
class EventThread {
public:
    EventThread()
    {
        m_receiver.moveToThread(&m_thread);
        m_thread.start();
    }

    ~EventThread()
    {
        m_thread.quit();
        m_thread.wait();
    }

    /// Runs `work` on the thread, and waits for it. Objects that it creates live on the thread, and
    /// must be destroyed there too.
    void run(const std::function<void()>& work)
    {
        QMetaObject::invokeMethod(&m_receiver, work, Qt::BlockingQueuedConnection);
    }

private:
    QThread m_thread;
    QObject m_receiver;
};

} // namespace snakelab
