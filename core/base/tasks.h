#pragma once

#include "core/base/result.h"

#include <atomic>
#include <chrono>
#include <future>
#include <list>
#include <mutex>

namespace snakelab {

int coreCount();

/// Runs pieces of work in the background. Each gets a thread at once, so none waits for another,
/// whether that thinks or waits for the network. Any thread may use it.
class TaskGroup {
public:
    ~TaskGroup() { finish(); }

    void start(std::function<void()> work);
    void wait();
    /// Returns whether all work has ended within this time.
    bool waitFor(std::chrono::milliseconds time);
    /// Waits too, but meanwhile `isFinishing` tells the work to end soon.
    void finish();
    bool isFinishing() const { return m_isFinishing; }

private:
    std::mutex m_mutex;
    std::list<std::future<void>> m_tasks;
    std::atomic<bool> m_isFinishing = false;
};

/// The group for work that may outlast whoever started it. The program finishes it before it ends.
TaskGroup& detachedTasks();

/// Calls `work` once for each index from 0 to `count` − 1, on all cores, and returns when all are
/// done.
void forEachInParallel(int count, const std::function<void(int index)>& work);

/// The same for slow work, which passes `mayGoOn` on as its own `Progress`. Returns false if it was
/// cancelled.
bool forEachInParallel(int count, const Progress& progress,
                       const std::function<void(int index, const Progress& mayGoOn)>& work);

} // namespace snakelab
