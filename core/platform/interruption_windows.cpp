#include "core/platform/interruption.h"

#include <QWinEventNotifier>

#include <windows.h>

#include <atomic>

namespace snakelab {

namespace {

std::atomic<bool> isInterrupted = false;

HANDLE wakeEvent()
{
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

/// Windows calls this on a thread of its own.
BOOL WINAPI noteControlEvent(DWORD event)
{
    isInterrupted = true;
    SetEvent(wakeEvent());
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        // When the console closes, the program is ended as soon as this returns, or after five
        // seconds.
        Sleep(INFINITE);
    }
    return TRUE;
}

} // namespace

Interruption::Interruption() : m_restore([] { SetConsoleCtrlHandler(noteControlEvent, FALSE); })
{
    SetConsoleCtrlHandler(noteControlEvent, TRUE);
}

bool Interruption::hasCome() const
{
    return isInterrupted;
}

void Interruption::notify(QObject* context, const std::function<void()>& slot) const
{
    auto* notifier = new QWinEventNotifier(wakeEvent(), context);
    QObject::connect(notifier, &QWinEventNotifier::activated, context, [notifier, slot] {
        notifier->setEnabled(false);
        slot();
    });
}

} // namespace snakelab
