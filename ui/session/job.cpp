#include "ui/session/job.h"

namespace snakelab {

Job::~Job()
{
    ++m_generation;
    s_runningCount -= m_isRunning ? 1 : 0;
    m_tasks.wait();
}

int Job::begin(const QString& title)
{
    m_title = title;
    m_wasStopped = false;
    s_runningCount += std::exchange(m_isRunning, true) ? 0 : 1;
    const int generation = ++m_generation;
    emit stateChanged();
    return generation;
}

void Job::cancel()
{
    ++m_generation;
    if (std::exchange(m_isRunning, false)) {
        --s_runningCount;
        emit stateChanged();
    }
}

void Job::stop()
{
    m_wasStopped = true;
    if (m_stopping == Stopping::Cancels) {
        cancel();
    }
}

Progress Job::reporter(int generation)
{
    return [this, generation, shown = -1](double done) mutable {
        if (const auto percent = static_cast<int>(done * 100);
            std::exchange(shown, percent) != percent) {
            QMetaObject::invokeMethod(
                this,
                [this, generation, percent] {
                    if (generation == m_generation) {
                        emit progressed(percent);
                    }
                },
                Qt::QueuedConnection);
        }
        return generation == m_generation && !m_wasStopped;
    };
}

} // namespace snakelab
