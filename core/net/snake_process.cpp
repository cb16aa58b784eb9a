#include "core/net/snake_process.h"

#include "core/platform/translation.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTcpServer>

#include <atomic>
#include <mutex>

namespace snakelab {

namespace {

std::mutex waitingMutex;
std::vector<std::unique_ptr<SnakeProcess>> waitingProcesses;
/// A process of an earlier generation has been retired.
std::atomic<int> processGeneration = 0;

QString freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return QString::number(server.serverPort());
}

} // namespace

std::unique_ptr<SnakeProcess> SnakeProcess::take(const SeatSpec::Process& spec)
{
    static std::once_flag once;
    std::call_once(once, [] { qAddPostRoutine(retireAll); });
    {
        const std::lock_guard lock(waitingMutex);
        const auto found = std::ranges::find(waitingProcesses, spec, &SnakeProcess::m_spec);
        if (found != waitingProcesses.end()) {
            std::unique_ptr<SnakeProcess> process = std::move(*found);
            waitingProcesses.erase(found);
            return process;
        }
    }
    return std::make_unique<SnakeProcess>(spec);
}

void SnakeProcess::putBack(std::unique_ptr<SnakeProcess> process)
{
    const std::lock_guard lock(waitingMutex);
    if (process->m_generation == processGeneration) {
        process->m_hasServed = true;
        waitingProcesses.push_back(std::move(process));
    }
}

void SnakeProcess::retireAll()
{
    const std::lock_guard lock(waitingMutex);
    ++processGeneration;
    waitingProcesses.clear();
}

// Python would otherwise hold its output back, since it goes into a pipe.
SnakeProcess::SnakeProcess(SeatSpec::Process spec)
    : m_spec(std::move(spec)), m_port(freePort()),
      m_command(toQString(m_spec.command).replace("{port}", m_port)),
      m_generation(processGeneration),
      m_child(m_command, toQString(m_spec.folder), {{"PORT", m_port}, {"PYTHONUNBUFFERED", "1"}})
{
}

std::string SnakeProcess::url() const
{
    return "http://127.0.0.1:" + m_port.toStdString();
}

std::string SnakeProcess::takeOutput()
{
    static const QRegularExpression coloursAndControls(R"(\x1B\[[0-9;]*[A-Za-z]|[^\P{Cc}\n\t])");
    const QString text = QString::fromUtf8(m_child.takeOutput()).remove(coloursAndControls);
    return (text.size() > maxOutputPerTurn ? "…" + text.right(maxOutputPerTurn) : text)
        .toStdString();
}

std::string SnakeProcess::takePublicOutput()
{
    return toQString(takeOutput())
        .replace(m_command, "{command}")
        .replace(':' + m_port, ":{port}")
        .toStdString();
}

} // namespace snakelab
