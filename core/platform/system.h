#pragma once

#include <QFile>

namespace snakelab {

/// The small things that each operating system does in its own way.

/// Returns whether a window could be opened. Only X11 and Wayland can lack a display.
bool hasDisplay();
bool isErrorStreamATerminal();
/// Makes a limit on the size of files a failed write, which is reported, and not the end of the
/// program.
void surviveFileSizeLimit();
/// Lets the program open this many files if the system allows it. Returns how many it may open.
int raiseOpenFileLimit(int wanted);
/// Locks an open file against other programs until it is closed. Returns false if another holds the
/// lock. A file system without locks counts as free.
bool lockFile(QFile& file);

} // namespace snakelab
