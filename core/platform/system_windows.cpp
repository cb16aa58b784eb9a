#include "core/platform/handles_windows.h"
#include "core/platform/system.h"

#include <cstdio>

/// The shells of Windows leave `*.snake` to the program, and this has MinGW's start-up code expand
/// it.
extern "C" {
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier, readability-identifier-naming)
}

namespace snakelab {

namespace {

/// Sets the console to UTF-8 and to the usual escape sequences. It belongs to the shell, so it is
/// set back at the end.
class ConsoleSettings {
public:
    ConsoleSettings()
    {
        SetConsoleOutputCP(CP_UTF8);
        GetConsoleMode(m_console, &m_mode);
        SetConsoleMode(m_console, m_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ~ConsoleSettings()
    {
        SetConsoleMode(m_console, m_mode);
        SetConsoleOutputCP(m_codePage);
    }
    ConsoleSettings(const ConsoleSettings&) = delete;
    ConsoleSettings& operator=(const ConsoleSettings&) = delete;

private:
    HANDLE m_console = GetStdHandle(STD_ERROR_HANDLE);
    UINT m_codePage = GetConsoleOutputCP();
    DWORD m_mode = 0;
};

bool isConsole(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

} // namespace

void prepareProcess()
{
    static const ConsoleSettings console;
    // What is typed must stay text, or Ctrl+Z would not end it.
    if (!isConsole(STD_INPUT_HANDLE)) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
}

bool hasDisplay()
{
    return true;
}

bool hasErrorStream()
{
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

bool isErrorStreamATerminal()
{
    return isConsole(STD_ERROR_HANDLE);
}

int raiseOpenFileLimit(int wanted)
{
    return wanted;
}

} // namespace snakelab
