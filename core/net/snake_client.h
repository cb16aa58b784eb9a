#pragma once

#include "core/battlesnake/snake_api.h"
#include "core/net/http_message.h"
#include "core/net/secrets.h"
#include "core/net/snake_process.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QSslSocket>
#include <QTimer>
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

/// Calls one snake over HTTP, one request at a time: a new one drops the one before. It follows no
/// redirect and uses no proxy. The timeout covers the whole round trip.
///
/// A snake with a command is started by the first request, which waits for that outside its
/// timeout. The client keeps the process until `/end` or the details have been answered.
///
/// It reads its own socket, because `QNetworkAccessManager` cannot be stopped while a server sends
/// headers without end.
class SnakeClient : public QObject {
    Q_OBJECT

public:
    using Timeout = std::chrono::milliseconds;

    explicit SnakeClient(SeatSpec server, TimeoutOverride timeoutOverride = {},
                         std::shared_ptr<SnakePool> pool = SnakePool::common());
    ~SnakeClient() override;

    void fetchDetails(Timeout timeout,
                      const std::function<void(const Result<SnakeDetails>&)>& done);
    /// The replies to these two are ignored.
    void start(const std::string& request, Timeout timeout, const std::function<void()>& done = {});
    void end(const std::string& request, Timeout timeout);
    void move(const std::string& request, Timeout timeout,
              const std::function<void(const Answer&)>& done);
    bool isBusy() const { return m_done || m_deferred || m_pause.isActive(); }

signals:
    void becameIdle();

private:
    /// The body is whole only if the reply's status is `Answered`.
    using Done = std::function<void(const Reply& reply, std::string_view body)>;

    struct Call {
        QString path;
        /// A call without a body is a GET.
        std::optional<std::string> body;
        Timeout timeout;
        /// Whether the `TimeoutOverride` applies.
        bool mayWait = false;
        Done done;
    };

    void send(Call call);
    void takeProcess();
    void awaitProcess();
    void handleProbe(const Reply& reply);
    void releaseProcess();
    void awaitExit(const Answer& answer, QDeadlineTimer deadline,
                   const std::function<void(const Answer&)>& done);
    void finishMove(Answer answer, const std::function<void(const Answer&)>& done);
    /// Waits a moment between two probes of the process.
    void pauseBefore(std::function<void()> next);
    void sendNow(Call call);
    void transmit();
    void read();
    void handleClose();
    void complete(ReplyStatus status, const std::string& detail = {});
    void disconnectSocket();

    SeatSpec m_server;
    std::shared_ptr<SnakePool> m_pool;
    std::unique_ptr<SnakeProcess> m_process;
    /// The call that waits for the process to get ready.
    std::optional<Call> m_deferred;
    QDeadlineTimer m_startupDeadline;
    QTimer m_pause;
    std::function<void()> m_afterPause;
    /// It is set if the process never got ready. The calls of its game then fail by themselves.
    std::optional<Problem> m_startProblem;
    std::size_t m_outputBytes = 0;

    QUrl m_url;
    Secrets m_secrets;
    TimeoutOverride m_timeoutOverride;
    /// It is kept open between requests.
    QSslSocket* m_socket = nullptr;
    /// Whether the socket has served an earlier request and has been silent about this one.
    bool m_mayBeStale = false;
    QByteArray m_request;
    std::string m_input;
    std::optional<HttpMessage> m_response;
    Done m_done;
    bool m_mayWait = false;
    QTimer m_deadline;
    QElapsedTimer m_clock;
};

} // namespace snakelab
