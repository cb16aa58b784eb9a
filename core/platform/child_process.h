#pragma once

#include "core/platform/event_thread.h"
#include "core/platform/shell.h"

#include <QMap>
#include <QProcess>

#include <memory>
#include <optional>

namespace snakelab {

/// A shell command that runs beside this program. It is ended, with all that it has started, when
/// this object is destroyed or this program ends in any way. Any thread may use it.
class ChildProcess {
public:
    ChildProcess(const QString& command, const QString& folder,
                 const QMap<QString, QString>& variables);
    ~ChildProcess();

    /// Begins to end it. The destructor does that too, and then waits for up to three seconds.
    void end();
    /// Returns the exit status, or nothing while it runs. As in a shell, a signal counts as 128 and
    /// its number.
    std::optional<int> exitStatus();
    /// Returns what it has printed to either stream since the last call, or the last 64 KiB of
    /// that.
    QByteArray takeOutput();

private:
    EventThread m_thread;
    /// These are used on that thread only.
    std::unique_ptr<QProcess> m_process;
    QByteArray m_output;
    RunningCommand m_command;
};

} // namespace snakelab
