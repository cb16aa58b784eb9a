#pragma once

#include <functional>

namespace snakelab {

/// Handles this thread's events until `isDone`, and returns true; or until `mayGoOn` says no, which
/// it is asked at least every 50 ms. It is for commands, never for the window.
bool waitFor(const std::function<bool()>& isDone, const std::function<bool()>& mayGoOn = {});

} // namespace snakelab
