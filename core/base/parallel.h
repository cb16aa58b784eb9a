#pragma once

#include "core/base/result.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace snakelab {

/// Calls `work` once for each index from 0 to `count` − 1, on as many threads as there are cores,
/// and returns when all are done.
void forEachInParallel(int count, const auto& work)
{
    std::atomic<int> next = 0;
    const auto takeWork = [&] {
        for (int index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1;
         thread < std::min(count, static_cast<int>(std::thread::hardware_concurrency()));
         ++thread) {
        helpers.emplace_back(takeWork);
    }
    takeWork();
}

/// The same for slow work, which is called as `work(index, mayGoOn)` and passes `mayGoOn` on as its
/// own `Progress`. Returns false if it was cancelled.
bool forEachInParallel(int count, const Progress& progress, const auto& work)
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
