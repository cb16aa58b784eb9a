#pragma once

#include <QObject>

#include <functional>

namespace snakelab {

/// While one exists, Ctrl+C, SIGTERM and the closing of the terminal are noted in place of ending
/// the program, and a closed pipe is only a failed write. The program can then save its work and
/// stop by itself.
class Interruption {
public:
    Interruption();
    ~Interruption() { m_restore(); }
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    bool hasCome() const;
    /// Calls `slot` from the event loop of `context` when a signal has come.
    void notify(QObject* context, const std::function<void()>& slot) const;

private:
    std::function<void()> m_restore;
};

} // namespace snakelab
