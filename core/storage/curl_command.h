#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// Returns a command for the system's shell, which sends the `/move` request of a position to a
/// snake on this machine's port 8000.
std::string curlCommandFor(const Replay& replay, const Position& position, SnakeId you);

} // namespace snakelab
