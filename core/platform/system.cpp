#include "core/platform/system.h"

#include <QtGlobal>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>

namespace snakelab {

bool hasDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#endif
}

bool isErrorStreamATerminal()
{
    return isatty(fileno(stderr)) != 0;
}

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

int raiseOpenFileLimit(int wanted)
{
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) {
        return wanted;
    }
    const rlim_t allowed = std::min(files.rlim_max, static_cast<rlim_t>(wanted));
    files.rlim_cur = std::max(files.rlim_cur, allowed);
    setrlimit(RLIMIT_NOFILE, &files);
    return static_cast<int>(allowed);
}

bool lockFile(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FileLock::FileLock(const std::filesystem::path& path)
    : m_descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      m_isHeld(m_descriptor >= 0 && lockFile(m_descriptor))
{
}

FileLock::~FileLock()
{
    if (m_descriptor >= 0) {
        close(m_descriptor);
    }
}

} // namespace snakelab
