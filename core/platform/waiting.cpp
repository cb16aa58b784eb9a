#include "core/platform/waiting.h"

#include <QEventLoop>
#include <QTimer>

namespace snakelab {

bool waitFor(const std::function<bool()>& isDone, const std::function<bool()>& mayGoOn)
{
    if (isDone()) {
        return true;
    }
    QEventLoop loop;
    QTimer pulse;
    pulse.start(std::chrono::milliseconds(50));
    while (!mayGoOn || mayGoOn()) {
        loop.processEvents(QEventLoop::WaitForMoreEvents);
        if (isDone()) {
            return true;
        }
    }
    return false;
}

} // namespace snakelab
