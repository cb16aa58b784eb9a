#pragma once

#include "core/platform/child_process.h"
#include "core/replay/seat_spec.h"

#include <mutex>
#include <vector>

namespace snakelab {

/// The characters of a snake's output that are kept for a turn. They are the last ones, where a
/// traceback ends.
inline constexpr int maxOutputPerTurn = 4096;
/// Once a snake has printed this many bytes in a game, only the output of its failed answers is
/// kept.
inline constexpr std::size_t maxOutputPerGame = std::size_t{1} << 20;

/// A Battlesnake server that we have started on a free port. It plays one game at a time, so that
/// what it prints belongs to that game.
class SnakeProcess {
public:
    explicit SnakeProcess(SeatSpec::Process spec);
    ~SnakeProcess();

    std::string url() const;
    /// Returns whether it has been put back before, and so has answered once.
    bool hasServed() const { return m_hasServed; }
    std::optional<int> exitStatus() { return m_child.exitStatus(); }
    /// Returns what it has printed since the last call, as plain text.
    std::string takeOutput();
    /// The same with the command and the port blanked, for a report or a private file.
    std::string takePublicOutput();

private:
    friend class SnakePool;

    SeatSpec::Process m_spec;
    QString m_port;
    QString m_command;
    int m_generation = 0;
    bool m_hasServed = false;
    ChildProcess m_child;
};

/// Keeps processes between their games. Any thread may use it.
class SnakePool {
public:
    /// The pool for all games that have none of their own. It is emptied when the application ends.
    static std::shared_ptr<SnakePool> common();

    ~SnakePool() { retireAll(); }

    /// Returns a waiting process for this command, or starts one.
    std::unique_ptr<SnakeProcess> take(const SeatSpec::Process& spec);
    void putBack(std::unique_ptr<SnakeProcess> process);
    /// Ends the waiting processes now, and the others after their games. Whatever plays next runs
    /// the snake's code as it is now.
    void retireAll();

private:
    std::mutex m_mutex;
    std::vector<std::unique_ptr<SnakeProcess>> m_waiting;
    /// A process of an earlier generation has been retired.
    int m_generation = 0;
};

} // namespace snakelab
