#include "core/net/snake_client.h"

#include "core/net/tls_failure.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"

#include <QDir>
#include <QNetworkProxy>
#include <QPointer>

namespace snakelab {

namespace {

/// It is recorded, so it may not be in the user's language, as Qt's own words would be.
std::string wordsFor(const QSslSocket& socket)
{
    switch (socket.error()) {
    case QAbstractSocket::ConnectionRefusedError: return "connection refused";
    case QAbstractSocket::RemoteHostClosedError: return "connection closed";
    case QAbstractSocket::HostNotFoundError: return "host not found";
    case QAbstractSocket::SslHandshakeFailedError:
        return describeTlsFailure(socket.sslHandshakeErrors()).english();
    default: return "network error";
    }
}

std::string overLimit(std::size_t bytes)
{
    return "more than the limit of " + std::to_string(bytes >> 10) + " KiB";
}

/// Returns the bytes of a POST with this body, or of a GET if there is none.
QByteArray requestBytes(const QUrl& url, const std::string* body)
{
    QByteArray bytes =
        (body != nullptr ? "POST " : "GET ") +
        url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment) +
        " HTTP/1.1\r\nHost: " +
        url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toUtf8() +
        "\r\nUser-Agent: Snakelab\r\nAccept-Encoding: identity\r\n";
    if (!url.userInfo().isEmpty()) {
        bytes += "Authorization: Basic " +
                 (url.userName() + ':' + url.password()).toUtf8().toBase64() + "\r\n";
    }
    if (body == nullptr) {
        return bytes + "\r\n";
    }
    return bytes + "Content-Type: application/json\r\nContent-Length: " +
           QByteArray::number(std::ssize(*body)) + "\r\n\r\n" + QByteArray::fromStdString(*body);
}

} // namespace

Result<std::string> snakeUrlOf(std::string_view typed)
{
    const QString text = toQString(typed).trimmed();
    const QUrl url(text.contains("://") ? text : "http://" + text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() ||
        (url.scheme() != u"http" && url.scheme() != u"https")) {
        return Problem{Text::tr("“%1” is not an address such as http://localhost:8000").arg(typed)};
    }
    return url.toEncoded(QUrl::RemoveFragment).toStdString();
}

std::string shortNameOf(const SeatSpec& server)
{
    if (const auto* process = server.process()) {
        return process->command;
    }
    const QUrl parts(toQString(server.url()));
    QString name = parts.adjusted(QUrl::RemoveUserInfo).authority() + parts.path();
    name.chop(name.endsWith('/') ? 1 : 0);
    return name.toStdString();
}

std::string publicNameOf(const SeatSpec& server)
{
    if (const auto* process = server.process()) {
        return process->folder.empty() ? "mine"
                                       : QDir(toQString(process->folder)).dirName().toStdString();
    }
    const QUrl url(toQString(server.url()));
    const bool isOnThisMachine =
        url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
    return isOnThisMachine ? url.adjusted(QUrl::RemoveUserInfo).authority().toStdString() : "mine";
}

SnakeClient::SnakeClient(SeatSpec server, TimeoutOverride timeoutOverride,
                         std::shared_ptr<SnakePool> pool)
    : m_server(std::move(server)), m_pool(std::move(pool)), m_url(toQString(m_server.url())),
      m_secrets(m_server, m_server.url()), m_timeoutOverride(std::move(timeoutOverride))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(20));
    connect(&m_pause, &QTimer::timeout, this, [this] { std::exchange(m_afterPause, {})(); });
    m_deadline.setTimerType(Qt::PreciseTimer);

    connect(&m_deadline, &QTimer::timeout, this, [this] {
        if (!m_mayWait || !m_timeoutOverride || !m_timeoutOverride()) {
            complete(ReplyStatus::TimedOut);
        }
    });
}

SnakeClient::~SnakeClient()
{
    disconnectSocket();
}

void SnakeClient::fetchDetails(Timeout timeout,
                               const std::function<void(const Result<SnakeDetails>&)>& done)
{
    const auto take = [this, done](const Reply& reply, std::string_view body) {
        std::optional<Problem> startProblem = m_startProblem;
        if (startProblem) {
            startProblem->output = m_process->takeOutput();
        }
        releaseProcess();
        if (startProblem) {
            done(*startProblem);
        } else if (reply.status != ReplyStatus::Answered) {
            const bool isDown =
                reply.status == ReplyStatus::Refused || reply.status == ReplyStatus::TimedOut;
            done(Problem{describeInFull(reply), 0,
                         isDown ? Problem::Kind::Unreachable : Problem::Kind::Failed});
        } else if (const auto details = readSnakeDetails(m_secrets.concealedIn(body))) {
            done(details);
        } else {
            done(Problem{Text::tr("answered, but %1").arg(details.problem().cause)});
        }
    };
    send({{}, {}, timeout, false, take});
}

void SnakeClient::start(const std::string& request, Timeout timeout,
                        const std::function<void()>& done)
{
    send({"start", request, timeout, true, [done](const Reply&, std::string_view) {
              if (done) {
                  done();
              }
          }});
}

void SnakeClient::end(const std::string& request, Timeout timeout)
{
    if (m_deferred) {
        // The snake is still starting, so it has not heard of the game.
        m_deadline.stop();
        m_done = {};
        releaseProcess();
        return;
    }
    send({"end", request, timeout, false,
          [this](const Reply&, std::string_view) { releaseProcess(); }});
}

void SnakeClient::move(const std::string& request, Timeout timeout,
                       const std::function<void(const Answer&)>& done)
{
    send({"move", request, timeout, true, [this, done](const Reply& reply, std::string_view body) {
              Answer answer = reply.status == ReplyStatus::Answered
                                  ? readMoveReply(m_secrets.concealedIn(body))
                                  : Answer{{}, reply};
              answer.reply.latency = reply.latency;
              if (m_process && reply.status == ReplyStatus::Refused) {
                  answer.reply.output = m_process->takePublicOutput();
                  awaitExit(answer, QDeadlineTimer(std::chrono::seconds(1)), done);
              } else {
                  finishMove(answer, done);
              }
          }});
}

/// A process that is ending breaks its connections a moment before its status is known. One that
/// answers again has only dropped a request.
void SnakeClient::awaitExit(const Answer& answer, QDeadlineTimer deadline,
                            const std::function<void(const Answer&)>& done)
{
    if (m_process->exitStatus() || deadline.hasExpired()) {
        finishMove(answer, done);
        return;
    }
    sendNow({{},
             {},
             Timeout(deadline.remainingTime()),
             false,
             [=, this](const Reply& probe, std::string_view) {
                 if (probe.status == ReplyStatus::Refused) {
                     pauseBefore([=, this] { awaitExit(answer, deadline, done); });
                 } else {
                     finishMove(answer, done);
                 }
             }});
}

void SnakeClient::finishMove(Answer answer, const std::function<void(const Answer&)>& done)
{
    if (m_process) {
        const bool isSilent = answer.reply.status == ReplyStatus::Refused ||
                              answer.reply.status == ReplyStatus::TimedOut;
        if (const auto status = isSilent ? m_process->exitStatus() : std::nullopt) {
            answer.reply.setExitStatus(*status);
        }
        answer.reply.output += m_process->takePublicOutput();
        m_outputBytes += answer.reply.output.size();
        if (answer.move && m_outputBytes > maxOutputPerGame) {
            answer.reply.output.clear();
        }
    }
    done(answer);
}

void SnakeClient::pauseBefore(std::function<void()> next)
{
    m_afterPause = std::move(next);
    m_pause.start();
}

void SnakeClient::send(Call call)
{
    if (m_server.process() == nullptr || (m_process && !m_deferred)) {
        sendNow(std::move(call));
        return;
    }
    m_deferred = std::move(call);
    if (!m_process) {
        takeProcess();
        awaitProcess();
    }
}

void SnakeClient::takeProcess()
{
    disconnectSocket();
    m_process = m_pool->take(*m_server.process());
    m_url = QUrl(toQString(m_process->url()));
    m_secrets = Secrets(m_server, m_process->url());
    m_startupDeadline = QDeadlineTimer(m_server.process()->startupTime);
    m_startProblem.reset();
    m_outputBytes = 0;
}

void SnakeClient::awaitProcess()
{
    const Timeout patience(m_process->hasServed() ? 2000 : m_startupDeadline.remainingTime());
    sendNow({{}, {}, patience, false, [this](const Reply& reply, std::string_view) {
                 handleProbe(reply);
             }});
}

void SnakeClient::handleProbe(const Reply& reply)
{
    if (reply.status == ReplyStatus::Answered && !m_process->exitStatus()) {
        // What it has printed so far belongs to no turn.
        m_process->takeOutput();
    } else if (m_process->hasServed()) {
        // It has died or hung since its last game.
        takeProcess();
        pauseBefore([this] { awaitProcess(); });
        return;
    } else if (const auto status = m_process->exitStatus();
               status || m_startupDeadline.hasExpired()) {
        m_startProblem = {
            status
                ? Text::tr("it ended with status %1 before it answered").arg(*status)
                : Text::tr(
                      "it was not ready within %1 s on the port that it was given in PORT: it %2")
                      .arg(m_server.process()->startupTime.count())
                      .arg(describeFailure(reply)),
            0, Problem::Kind::Unreachable};
    } else {
        pauseBefore([this] { awaitProcess(); });
        return;
    }
    sendNow(*std::exchange(m_deferred, std::nullopt));
}

void SnakeClient::releaseProcess()
{
    if (!m_process) {
        return;
    }
    // A server with one thread takes no other client while this connection is open.
    disconnectSocket();
    m_pause.stop();
    if (!m_deferred && !m_startProblem) {
        m_pool->putBack(std::move(m_process));
    }
    m_deferred.reset();
    m_process.reset();
}

void SnakeClient::sendNow(Call call)
{
    m_pause.stop();
    if (m_done) {
        disconnectSocket();
    }
    QUrl url = m_url;
    if (const QString base = url.path(QUrl::FullyEncoded); !call.path.isEmpty() || base.isEmpty()) {
        url.setPath(base + (base.endsWith('/') ? "" : "/") + call.path, QUrl::StrictMode);
    }
    m_request = requestBytes(url, call.body ? &*call.body : nullptr);
    m_done = std::move(call.done);
    m_mayWait = call.mayWait;
    m_clock.start();
    m_deadline.start(std::max(call.timeout, Timeout(1)));
    transmit();
}

void SnakeClient::transmit()
{
    m_input.clear();
    m_response.emplace(HttpMessage::Kind::Response, maxReplyBytes);
    m_mayBeStale = m_socket != nullptr;
    if (m_socket == nullptr) {
        m_socket = new QSslSocket(this);
        m_socket->setProxy(QNetworkProxy::NoProxy);
        m_socket->setReadBufferSize(maxReplyBytes);
        connect(m_socket, &QTcpSocket::connected, this,
                [this] { m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1); });
        connect(m_socket, &QTcpSocket::readyRead, this, &SnakeClient::read);
        // It is queued, because a refusal can come from inside the call that connects.
        connect(
            m_socket, &QTcpSocket::errorOccurred, this,
            [this, socket = QPointer(m_socket)] {
                if (socket && socket == m_socket) {
                    handleClose();
                }
            },
            Qt::QueuedConnection);
        if (m_url.scheme() == u"https") {
            m_socket->connectToHostEncrypted(m_url.host(), static_cast<quint16>(m_url.port(443)));
        } else {
            m_socket->connectToHost(m_url.host(), static_cast<quint16>(m_url.port(80)));
        }
    }
    if (m_socket->state() != QAbstractSocket::UnconnectedState) {
        m_socket->write(m_request);
    }
}

void SnakeClient::read()
{
    using State = HttpMessage::State;
    if (!m_done) {
        disconnectSocket();
        return;
    }
    m_mayBeStale = false;
    m_input += m_socket->readAll().toStdString();
    State state = m_response->read(m_input);
    // An interim answer, such as "100 Continue", comes before the real one.
    while (state == State::Complete && m_response->status() / 100 == 1) {
        state = m_response.emplace(HttpMessage::Kind::Response, maxReplyBytes).read(m_input);
    }
    if (m_response->isBodyTooLarge()) {
        complete(ReplyStatus::BadJson, overLimit(maxReplyBytes));
    } else if (state == State::Complete) {
        complete(ReplyStatus::Answered);
    } else if (state == State::HeadTooLarge) {
        complete(ReplyStatus::Refused, "headers of " + overLimit(HttpMessage::maxHeadBytes));
    } else if (state == State::Malformed) {
        complete(ReplyStatus::Refused, "not HTTP");
    }
}

void SnakeClient::handleClose()
{
    const std::string cause = wordsFor(*m_socket);
    disconnectSocket();
    if (!m_done) {
        return;
    }
    if (m_mayBeStale) {
        // The server closed an idle connection just as the request went out.
        transmit();
    } else if (m_response->readEnd() == HttpMessage::State::Complete) {
        complete(ReplyStatus::Answered);
    } else {
        complete(ReplyStatus::Refused, cause);
    }
}

void SnakeClient::complete(ReplyStatus status, const std::string& detail)
{
    const std::string body = m_response->body();
    Reply reply{status, Timeout(m_clock.elapsed()), {}, detail, rawReplyOf(body)};
    if (m_response->hasHead() && m_response->status() != 200) {
        reply.status = ReplyStatus::BadStatus;
        reply.detail = std::to_string(m_response->status());
    }
    m_deadline.stop();
    if (status != ReplyStatus::Answered || !m_response->keepsAlive() || !m_input.empty()) {
        disconnectSocket();
    }
    std::exchange(m_done, {})(reply, body);
    if (!isBusy()) {
        emit becameIdle();
    }
}

void SnakeClient::disconnectSocket()
{
    if (QSslSocket* socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
}

} // namespace snakelab
