#pragma once

#include <filesystem>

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
bool lockFile(int descriptor);

/// Holds that lock on a file or a folder for as long as it exists.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    bool isHeld() const { return m_isHeld; }
    /// Returns whether it is not held because somebody else holds it.
    bool isTaken() const { return m_descriptor >= 0 && !m_isHeld; }

private:
    int m_descriptor;
    bool m_isHeld;
};

} // namespace snakelab
