#include "ui/session/thread_pool.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace snakelab {

void runInBackground(std::function<void()> work)
{
    // Some jobs only wait for a snake or for the arena's threads. The spare threads let bots think
    // while every such job is running.
    constexpr int spareThreads = 16;
    static QPointer<QThreadPool> pool;
    if (pool.isNull()) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(QThread::idealThreadCount() + spareThreads);
    }
    pool->start(std::move(work));
}

} // namespace snakelab
