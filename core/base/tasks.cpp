#include "core/base/tasks.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace snakelab {

int coreCount()
{
    static const int count = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return count;
}

void TaskGroup::start(std::function<void()> work)
{
    const std::lock_guard lock(m_mutex);
    m_tasks.remove_if([](std::future<void>& task) {
        const bool hasEnded = task.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        if (hasEnded) {
            task.get();
        }
        return hasEnded;
    });
    // What the work holds is released when it ends, and not only when its future is dropped.
    m_tasks.push_back(std::async(
        std::launch::async, [work = std::move(work)]() mutable { std::exchange(work, {})(); }));
}

void TaskGroup::wait()
{
    for (std::unique_lock lock(m_mutex); !m_tasks.empty(); lock.lock()) {
        std::future<void> task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        task.get();
    }
}

bool TaskGroup::waitFor(std::chrono::milliseconds time)
{
    const auto until = std::chrono::steady_clock::now() + time;
    const std::lock_guard lock(m_mutex);
    return std::ranges::all_of(m_tasks, [until](const std::future<void>& task) {
        return task.wait_until(until) == std::future_status::ready;
    });
}

void TaskGroup::finish()
{
    m_isFinishing = true;
    wait();
    m_isFinishing = false;
}

TaskGroup& detachedTasks()
{
    static TaskGroup tasks;
    return tasks;
}

void forEachInParallel(int count, const std::function<void(int index)>& work)
{
    std::atomic<int> next = 0;
    const auto takeWork = [&] {
        for (int index = next++; index < count; index = next++) {
            work(index);
        }
    };
    TaskGroup helpers;
    for (int thread = 1; thread < std::min(count, coreCount()); ++thread) {
        helpers.start(takeWork);
    }
    takeWork();
    helpers.wait();
}

bool forEachInParallel(int count, const Progress& progress,
                       const std::function<void(int index, const Progress& mayGoOn)>& work)
{
    std::mutex mutex;
    std::atomic<int> done = 0;
    bool isCancelled = false;
    const Progress mayGoOn = [&](double) {
        const std::lock_guard lock(mutex);
        isCancelled = isCancelled || !reportProgress(progress, static_cast<double>(done) / count);
        return !isCancelled;
    };
    forEachInParallel(count, [&](int index) {
        if (mayGoOn(0)) {
            work(index, mayGoOn);
            ++done;
        }
    });
    return !isCancelled;
}

} // namespace snakelab
