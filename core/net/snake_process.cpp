#include "core/net/snake_process.h"

#include "core/battlesnake/live_arena.h"
#include "core/platform/translation.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTcpServer>

#include <set>

namespace snakelab {

namespace {

/// A snake takes a while to open its port, and until then the system would give it out again.
std::mutex portMutex;
std::set<QString> promisedPorts;

QString promisePort()
{
    const std::lock_guard lock(portMutex);
    for (;;) {
        QTcpServer server;
        const bool isListening = server.listen(QHostAddress::LocalHost);
        if (const QString port = QString::number(server.serverPort());
            promisedPorts.insert(port).second || !isListening) {
            return port;
        }
    }
}

} // namespace

// Python would otherwise hold its output back, since it goes into a pipe. The snake may be somebody
// else's, so it is not given the user's token.
SnakeProcess::SnakeProcess(SeatSpec::Process spec)
    : m_spec(std::move(spec)), m_port(promisePort()),
      m_command(toQString(m_spec.command).replace("{port}", m_port)),

      m_child(m_command, toQString(m_spec.folder),
              {{"PORT", m_port}, {"PYTHONUNBUFFERED", "1"}, {tokenVariable, ""}})
{
}

SnakeProcess::~SnakeProcess()
{
    const std::lock_guard lock(portMutex);
    promisedPorts.erase(m_port);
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

std::shared_ptr<SnakePool> SnakePool::common()
{
    static const auto pool = [] {
        qAddPostRoutine([] { common()->retireAll(); });
        return std::make_shared<SnakePool>();
    }();
    return pool;
}

std::unique_ptr<SnakeProcess> SnakePool::take(const SeatSpec::Process& spec)
{
    const std::lock_guard lock(m_mutex);
    const auto found = std::ranges::find(m_waiting, spec, &SnakeProcess::m_spec);
    if (found == m_waiting.end()) {
        auto process = std::make_unique<SnakeProcess>(spec);
        process->m_generation = m_generation;
        return process;
    }
    std::unique_ptr<SnakeProcess> process = std::move(*found);
    m_waiting.erase(found);
    return process;
}

void SnakePool::putBack(std::unique_ptr<SnakeProcess> process)
{
    const std::lock_guard lock(m_mutex);
    if (process->m_generation == m_generation) {
        process->m_hasServed = true;
        m_waiting.push_back(std::move(process));
    }
}

void SnakePool::retireAll()
{
    std::unique_lock lock(m_mutex);
    ++m_generation;
    const auto retired = std::exchange(m_waiting, {});
    lock.unlock();
    // All are told first, so that they end side by side.
    for (const auto& process : retired) {
        process->m_child.end();
    }
}

} // namespace snakelab
