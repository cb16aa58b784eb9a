#include "core/platform/system.h"

#include <QtGlobal>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>

namespace snakelab {

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

bool hasErrorStream()
{
    return fcntl(STDERR_FILENO, F_GETFD) >= 0;
}

bool isErrorStreamATerminal()
{
    return isatty(fileno(stderr)) != 0;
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

} // namespace snakelab
