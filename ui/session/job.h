#pragma once

#include "core/base/tasks.h"

#include <QObject>

#include <atomic>
#include <memory>

namespace snakelab {

/// Runs slow work off the GUI thread, one piece at a time. A new piece cancels the one before, and
/// a result that is cancelled or stale is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    /// What `stop` does: cancel, or let the work end early and hand in what it has.
    enum class Stopping { Cancels, KeepsResult };

    explicit Job(Stopping stopping = Stopping::Cancels) : m_stopping(stopping) {}
    ~Job() override;

    /// `work(progress)` runs on another thread and must own what it reads. `done(result)` runs
    /// here.
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done)
    {
        const int generation = begin(title);
        m_tasks.start([this, generation, work = std::move(work), done = std::move(done)]() mutable {
            const auto result =
                std::make_shared<decltype(work(Progress()))>(work(reporter(generation)));
            QMetaObject::invokeMethod(
                this,
                [this, generation, result, done = std::move(done)] {
                    if (generation == m_generation) {
                        cancel();
                        done(std::move(*result));
                    }
                },
                Qt::QueuedConnection);
        });
    }

    /// Shows as running while something else, such as a download, does the waiting.
    void showWaiting(const QString& title) { begin(title); }
    void cancel();
    /// The user's Stop button calls this.
    void stop();
    bool wasStopped() const { return m_wasStopped; }

    bool isRunning() const { return m_isRunning; }
    /// Returns whether any job of the program is running.
    static bool isAnyRunning() { return s_runningCount > 0; }
    const QString& title() const { return m_title; }

signals:
    /// It has started, finished or been cancelled.
    void stateChanged();
    void progressed(int percent);

private:
    int begin(const QString& title);
    Progress reporter(int generation);

    static inline int s_runningCount = 0;

    Stopping m_stopping;
    std::atomic<bool> m_wasStopped = false;
    std::atomic<int> m_generation = 0;
    bool m_isRunning = false;
    QString m_title;
    TaskGroup m_tasks;
};

} // namespace snakelab
