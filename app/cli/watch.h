#pragma once

#include "core/replay/replay.h"

namespace snakelab {

class MainWindow;
struct WindowState;

/// Makes the window and calls `use`, which runs the event loop. However that ends, also by a
/// signal, games are recorded, unsaved work keeps its backup, and snakes get their `/end`.
void runWindow(const std::function<void(WindowState&, MainWindow&)>& use);

/// The window, as a game that is played on another thread sees it.
struct Audience {
    std::function<void(const TurnRecord& turn)> show;
    std::function<bool()> hasLeft;
};

/// Opens the window on `replay` and runs `play` on another thread. Returns when both have ended.
void watchInWindow(const Replay& replay, const std::function<void(const Audience&)>& play);

} // namespace snakelab
