#pragma once

#include "core/replay/replay.h"

namespace snakelab {

bool hasDisplay();

/// The window, as a game that is played on another thread sees it.
struct Audience {
    std::function<void(const TurnRecord& turn)> show;
    std::function<bool()> hasLeft;
};

/// Opens the window on `replay` and runs `play` on another thread. Returns when both have ended.
void watchInWindow(const Replay& replay, const std::function<void(const Audience&)>& play);

} // namespace snakelab
