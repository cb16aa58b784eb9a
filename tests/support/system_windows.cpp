#include "tests/support/system.h"

#include <QDir>

#include <windows.h>

namespace snakelab::test {

void limitMemory()
{
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = SIZE_T{3} << 30;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

void askToEnd(QProcess& process)
{
    // Ctrl+C reaches all that share a console, so the test joins the program's and ignores the key
    // itself.
    FreeConsole();
    AttachConsole(static_cast<DWORD>(process.processId()));
    SetConsoleCtrlHandler([](DWORD /*event*/) { return TRUE; }, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    FreeConsole();
}

void startShell(QProcess& process, const QString& line, const QString& program)
{
    process.setNativeArguments(
        "/d /s /c \"" + QString(line).replace("$0", QDir::toNativeSeparators(program)) + '"');
    process.start("cmd.exe", {});
}

} // namespace snakelab::test
