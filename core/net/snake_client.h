#pragma once

#include "core/battlesnake/snake_api.h"
#include "core/net/http_client.h"
#include "core/net/secrets.h"
#include "core/net/snake_process.h"

#include <QUrl>

namespace snakelab {

/// A snake's address as people type it: "localhost:8000" stands for "http://localhost:8000".
Result<std::string> snakeUrlOf(std::string_view typed);
/// A server's name for the user's own eyes: its command, or "localhost:8000/v2" without the
/// password or query.
std::string shortNameOf(const SeatSpec& server);
/// A name for a server that was given none: "localhost:8000", the name of its folder, or "mine".
/// Its rivals and its replays get that, and any other host, a path or a command may be secret.
std::string publicNameOf(const SeatSpec& server);

/// It is called whenever a move's time is up. While it returns true, the snake may take longer.
using TimeoutOverride = std::function<bool()>;

/// Calls one snake, and waits for each call. The timeout covers the whole round trip, and
/// `progress` can cancel a call at any time.
///
/// A snake with a command is started by the first call, which waits for that outside its timeout.
/// The client keeps the process until `/end` or the details have been answered.
class SnakeClient {
public:
    using Timeout = std::chrono::milliseconds;

    explicit SnakeClient(SeatSpec server, TimeoutOverride timeoutOverride = {},
                         std::shared_ptr<SnakePool> pool = SnakePool::common());

    Result<SnakeDetails> fetchDetails(Timeout timeout, const Progress& progress);
    void start(const std::string& request, Timeout timeout, const Progress& progress);
    Answer move(const std::string& request, Timeout timeout, const Progress& progress,
                Dialect dialect = Dialect::Engine);
    /// After a cancel the snake still gets a moment to take this.
    void end(const std::string& request, Timeout timeout, const Progress& progress);

private:
    /// A call without a request is a GET. It returns the body if that has arrived whole.
    std::pair<Reply, std::optional<std::string>> call(const QString& path,
                                                      const std::string* request, Timeout timeout,
                                                      const Progress& progress);
    /// Returns false if it was cancelled.
    bool awaitProcess(const Progress& progress);
    void awaitExit(const Progress& progress);
    void releaseProcess();

    SeatSpec m_server;
    std::shared_ptr<SnakePool> m_pool;
    std::unique_ptr<SnakeProcess> m_process;
    /// It is set if the process never got ready. The calls of its game then fail by themselves.
    std::optional<Problem> m_startProblem;
    std::size_t m_outputBytes = 0;
    QUrl m_url;
    Secrets m_secrets;
    TimeoutOverride m_timeoutOverride;
    HttpClient m_http;
};

} // namespace snakelab
