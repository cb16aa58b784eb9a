#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// Returns the game as it may be passed on to anybody. It has nothing that the snakes printed, and
/// of their replies only the shouts and the layers with these names.
Replay sharedCopyOf(Replay replay, std::span<const std::string> layers);

} // namespace snakelab
