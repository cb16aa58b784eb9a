#include "tests/support/system.h"

#include <sys/resource.h>

namespace snakelab::test {

void limitMemory()
{
    // Sanitizers reserve terabytes, so they go without.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    const rlimit memory{rlim_t{3} << 30, rlim_t{3} << 30};
    setrlimit(RLIMIT_DATA, &memory);
#endif
}

void askToEnd(QProcess& process)
{
    process.terminate();
}

void startShell(QProcess& process, const QString& line, const QString& program)
{
    process.start("bash", {"-c", line, program});
}

} // namespace snakelab::test
