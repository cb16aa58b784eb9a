#pragma once

#include <QObject>

#include <array>
#include <csignal>
#include <functional>

namespace snakelab {

/// While one exists, Ctrl+C, SIGTERM and SIGHUP are noted in place of ending the program, and a
/// closed pipe is only a failed write. The program can then save its work and stop by itself.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    bool hasCome() const;
    /// Calls `slot` from the event loop of `context` when a signal has come.
    void notify(QObject* context, const std::function<void()>& slot) const;

private:
    std::array<struct sigaction, 4> m_formerActions{};
};

} // namespace snakelab
