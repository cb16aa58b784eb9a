#include "core/platform/interruption.h"

#include <QSocketNotifier>

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace snakelab {

namespace {

constexpr std::array handledSignals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

std::atomic<bool> isInterrupted = false;
/// The first signal writes a byte into this pipe, which is all that a handler may do to wake an
/// event loop.
std::array<int, 2> wakePipe{-1, -1};

void noteSignal(int /*signal*/)
{
    if (!isInterrupted.exchange(true) && wakePipe[1] >= 0) {
        [[maybe_unused]] const auto written = write(wakePipe[1], "!", 1);
    }
}

} // namespace

Interruption::Interruption()
{
    std::array<struct sigaction, handledSignals.size()> formerActions{};
    for (std::size_t index = 0; index < handledSignals.size(); ++index) {
        const int signal = handledSignals[index];
        sigaction(signal, nullptr, &formerActions[index]);
        // Under nohup a hang-up must stay without effect. There is no SA_RESTART, so that a signal
        // also ends a call that blocks.
        const bool isIgnored =
            signal == SIGPIPE || (signal == SIGHUP && formerActions[index].sa_handler == SIG_IGN);
        struct sigaction action{};
        action.sa_handler = isIgnored ? SIG_IGN : noteSignal;
        sigaction(signal, &action, nullptr);
    }
    m_restore = [formerActions] {
        for (std::size_t index = 0; index < handledSignals.size(); ++index) {
            sigaction(handledSignals[index], &formerActions[index], nullptr);
        }
    };
}

bool Interruption::hasCome() const
{
    return isInterrupted;
}

void Interruption::notify(QObject* context, const std::function<void()>& slot) const
{
    if (wakePipe[0] >= 0 || pipe(wakePipe.data()) == 0) {
        auto* notifier = new QSocketNotifier(wakePipe[0], QSocketNotifier::Read, context);
        QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, slot] {
            notifier->setEnabled(false);
            slot();
        });
    }
}

} // namespace snakelab
