#pragma once

#include "core/battlesnake/snake_api.h"
#include "core/net/http_message.h"

#include <QElapsedTimer>
#include <QSslSocket>
#include <QTimer>
#include <QUrl>

namespace snakelab {

/// A snake's address as people type it: "localhost:8000" stands for "http://localhost:8000".
Result<std::string> snakeUrlOf(std::string_view typed);
/// "localhost:8000/v2", for the user's own eyes: without the password or query.
std::string shortNameOf(const std::string& url);
/// "localhost:8000", for a snake that was given no name. Its rivals and its replays get that, and a
/// path may be secret too.
std::string publicNameOf(const std::string& url);

/// It is called whenever a move's time is up. While it returns true, the snake may take longer.
using TimeoutOverride = std::function<bool()>;

/// Calls one snake over HTTP, one request at a time: a new one drops the one before. It follows no
/// redirect and uses no proxy. The timeout covers the whole round trip.
///
/// It reads its own socket, because `QNetworkAccessManager` cannot be stopped while a server sends
/// headers without end.
class SnakeClient : public QObject {
    Q_OBJECT

public:
    using Timeout = std::chrono::milliseconds;

    explicit SnakeClient(const std::string& url, TimeoutOverride timeoutOverride = {});
    ~SnakeClient() override;

    void fetchDetails(Timeout timeout,
                      const std::function<void(const Result<SnakeDetails>&)>& done);
    /// The replies to these two are ignored.
    void start(const std::string& request, Timeout timeout, const std::function<void()>& done = {});
    void end(const std::string& request, Timeout timeout);
    void move(const std::string& request, Timeout timeout,
              const std::function<void(const Answer&)>& done);
    bool isBusy() const { return static_cast<bool>(m_done); }

signals:
    void becameIdle();

private:
    /// The body is whole only if the reply's status is `Answered`.
    using Done = std::function<void(const Reply& reply, std::string_view body)>;

    void send(const QString& path, const std::string* request, Timeout timeout, bool mayWait,
              Done done);
    void transmit();
    void read();
    void handleClose();
    void complete(ReplyStatus status, const std::string& detail = {});
    void disconnectSocket();

    QUrl m_url;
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
