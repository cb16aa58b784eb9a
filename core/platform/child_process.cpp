#include "core/platform/child_process.h"

namespace snakelab {

namespace {

constexpr qsizetype longestKeptOutput = 64 << 10;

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
        m_command = startInShell(*m_process, command, [this](const QByteArray& printed) {
            m_output = (m_output + printed).right(longestKeptOutput);
        });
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
    m_thread.run(m_command.end);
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
        m_command.collectOutput();
        output = std::exchange(m_output, {});
    });
    return output;
}

} // namespace snakelab
