#pragma once

#include "app/cli/command.h"

namespace snakelab {

/// What the commands need of the window and its painters. `app/window` provides it, together with
/// `windowCommand` and `gifCommand`. In a build without the window, `app/no_window` stands in.

bool isBuiltWithWindow();

/// Runs work that needs fonts or a display. `failure` is the sentence for a display that cannot be
/// reached, with %1 for Qt's reason.
ExitStatus runWithGui(char* programName, Needs needs, const QString& failure,
                      const std::function<ExitStatus()>& work);

/// Writes a game that was read from `in` as a picture or a web page.
using Drawer =
    std::function<ExitStatus(const Replay& replay, const std::string& in, const FilePath& out)>;
/// Adds the options of `convert` for that.
Drawer addDrawingOptions(CLI::App& parser);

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
