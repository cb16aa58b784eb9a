#include "core/platform/native_files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace snakelab {

namespace {

FileFacts factsIn(const struct stat& status)
{
    using enum FileFacts::Kind;
    const mode_t mode = status.st_mode;
    const auto modified = std::chrono::seconds(status.st_mtim.tv_sec) +
                          std::chrono::nanoseconds(status.st_mtim.tv_nsec);
    return {.kind = S_ISREG(mode)                    ? Plain
                    : S_ISDIR(mode)                  ? Folder
                    : S_ISCHR(mode) || S_ISBLK(mode) ? Device
                                                     : Pipe,
            .identity = {status.st_dev, status.st_ino},
            .size = static_cast<std::uint64_t>(status.st_size),
            .modified = std::chrono::sys_time<std::chrono::nanoseconds>(modified),
            .isReadOnly = (mode & 0222) == 0};
}

} // namespace

std::optional<FileFacts> factsOf(const std::filesystem::path& path)
{
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? std::optional(factsIn(status)) : std::nullopt;
}

std::optional<FileFacts> factsOf(int descriptor)
{
    struct stat status{};
    return fstat(descriptor, &status) == 0 ? std::optional(factsIn(status)) : std::nullopt;
}

std::filesystem::path targetOf(std::filesystem::path path)
{
    for (std::error_code error; std::filesystem::is_symlink(path, error);) {
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    return path;
}

bool mayWriteTo(const std::filesystem::path& path)
{
    return access(path.c_str(), W_OK) == 0;
}

void keepFromOtherUsers(const std::filesystem::path& path)
{
    chmod(path.c_str(), 0600);
}

int openToRead(const std::filesystem::path& path)
{
    return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

int openToAppend(const std::filesystem::path& path)
{
    return open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
}

int openToWriteThrough(const std::filesystem::path& path, bool mayWait)
{
    const int descriptor =
        open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY | (mayWait ? 0 : O_NONBLOCK));
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFL, 0);
    }
    return descriptor;
}

bool flushToDisk(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool lockFile(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FileLock::FileLock(const std::filesystem::path& path)
    : m_descriptor(openToRead(path)), m_isTaken(m_descriptor >= 0 && !lockFile(m_descriptor))
{
}

} // namespace snakelab
