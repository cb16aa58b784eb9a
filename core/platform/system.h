#pragma once

namespace snakelab {

/// What each operating system does with a running program in its own way.

/// Makes the standard streams carry bytes unchanged, and a terminal show them as UTF-8. A limit on
/// the size of files becomes a failed write, which is reported, and not the end of the program.
void prepareProcess();
/// Returns whether a window could be opened. Only X11 and Wayland can lack a display.
bool hasDisplay();
/// A program that Windows has started without a console has none.
bool hasErrorStream();
bool isErrorStreamATerminal();
/// Lets the program hold this many files and connections if the system allows it. Returns how many
/// it may hold.
int raiseOpenFileLimit(int wanted);

} // namespace snakelab
