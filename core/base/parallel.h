#pragma once

#include <algorithm>
#include <atomic>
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

} // namespace snakelab
