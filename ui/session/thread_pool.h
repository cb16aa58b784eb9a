#pragma once

#include <functional>

namespace snakelab {

/// Runs `work` on the pool of threads that all background work of the program shares.
void runInBackground(std::function<void()> work);

} // namespace snakelab
