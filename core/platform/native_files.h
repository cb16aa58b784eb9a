#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

namespace snakelab {

/// What each operating system does with files in its own way. When one of these functions fails,
/// `errno` has the cause.

struct FileFacts {
    enum class Kind : std::uint8_t { Plain, Folder, Pipe, Device };

    Kind kind = Kind::Plain;
    /// The disk, and the file's number on it. All names of one file have the same.
    std::pair<std::uint64_t, std::uint64_t> identity;
    std::uint64_t size = 0;
    std::chrono::sys_time<std::chrono::nanoseconds> modified;
    bool isReadOnly = false;
};

std::optional<FileFacts> factsOf(const std::filesystem::path& path);
std::optional<FileFacts> factsOf(int descriptor);

/// Follows links, also to a file that does not exist yet. The path must not be a loop.
std::filesystem::path targetOf(std::filesystem::path path);
bool mayWriteTo(const std::filesystem::path& path);
/// Lets only its owner read and write a file, if the file system can.
void keepFromOtherUsers(const std::filesystem::path& path);

/// Returns a descriptor, or a negative number.
int openToRead(const std::filesystem::path& path);
/// Makes the file if need be. Each write goes to its end, also if another program has just written
/// there.
int openToAppend(const std::filesystem::path& path);
/// Opens a pipe or a device that exists. Unless it `mayWait`, a pipe that nobody reads yet fails
/// with ENXIO.
int openToWriteThrough(const std::filesystem::path& path, bool mayWait);
bool flushToDisk(int descriptor);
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

    bool isHeld() const { return m_descriptor >= 0 && !m_isTaken; }
    /// Returns whether it is not held because somebody else holds it.
    bool isTaken() const { return m_isTaken; }

private:
    int m_descriptor = -1;
    bool m_isTaken = false;
};

} // namespace snakelab
