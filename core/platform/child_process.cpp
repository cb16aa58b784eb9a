#include "core/platform/child_process.h"

#include <QUuid>

#ifndef Q_OS_WIN
#include <unistd.h>
#endif

namespace snakelab {

namespace {

constexpr qsizetype longestKeptOutput = 64 << 10;

#ifdef Q_OS_WIN

void startInShell(QProcess& process, const QString& command)
{
    process.setNativeArguments("/c " + command);
    process.start("cmd.exe", {});
}

void endWithChildren(QProcess& process)
{
    QProcess::execute("taskkill", {"/t", "/f", "/pid", QString::number(process.processId())});
}

#else

/// Runs the command $1 beside a watcher. The watcher waits for the end of our pipe, which the
/// system closes even if we are killed. It then ends the command's process group, and on Linux also
/// those children that have left the group, which it knows by the mark $2 in their environment.
constexpr const char* watchedCommand = R"sh(
exec 3<&0 </dev/null
(
    trap '' HUP INT TERM
    read -r line <&3
    for signal in TERM KILL; do
        kill -$signal $(grep -lsz "^SNAKELAB_CHILD=$2\$" /proc/[0-9]*/environ | cut -d/ -f3) 0
        sleep 1
    done
) >/dev/null 2>&1 &
export SNAKELAB_CHILD="$2"
exec /bin/sh -c "$1" 3<&-
)sh";

void startInShell(QProcess& process, const QString& command)
{
    // In a session of its own it also misses Ctrl+C, so it can still take the end of its game.
    process.setChildProcessModifier([] {
        setsid();
#ifdef CLOSE_RANGE_CLOEXEC
        // It must not inherit our connections to other snakes.
        close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
    });
    process.start("/bin/sh", {"-c", watchedCommand, "sh", command,
                              QUuid::createUuid().toString(QUuid::Id128)});
}

void endWithChildren(QProcess& process)
{
    process.closeWriteChannel();
}

#endif

} // namespace

ChildProcess::ChildProcess(const QString& command, const QString& folder,
                           const QMap<QString, QString>& variables)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        environment.insert(name, value);
    }
    m_thread.run([&] {
        m_process = std::make_unique<QProcess>();
        m_process->setProcessEnvironment(environment);
        m_process->setWorkingDirectory(folder);
        m_process->setProcessChannelMode(QProcess::MergedChannels);
        QObject::connect(m_process.get(), &QProcess::readyRead, [this] { collectOutput(); });
        startInShell(*m_process, command);
        if (!m_process->waitForStarted()) {
            m_output = m_process->errorString().toUtf8();
        }
    });
}

ChildProcess::~ChildProcess()
{
    end();
    m_thread.run([this] {
        m_process->waitForFinished(3000);
        m_process.reset();
    });
}

void ChildProcess::end()
{
    m_thread.run([this] { endWithChildren(*m_process); });
}

std::optional<int> ChildProcess::exitStatus()
{
    std::optional<int> status;
    m_thread.run([&] {
        if (m_process->error() == QProcess::FailedToStart) {
            status = 127;
        } else if (m_process->state() == QProcess::NotRunning) {
            status =
                m_process->exitCode() + (m_process->exitStatus() == QProcess::CrashExit ? 128 : 0);
        }
    });
    return status;
}

QByteArray ChildProcess::takeOutput()
{
    QByteArray output;
    m_thread.run([&] {
        // What was printed just before an answer may still be in the pipe.
        m_process->waitForReadyRead(0);
        output = std::exchange(m_output, {});
    });
    return output;
}

void ChildProcess::collectOutput()
{
    m_output = (m_output + m_process->readAll()).right(longestKeptOutput);
}

} // namespace snakelab
