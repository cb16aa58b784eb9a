#include "core/net/snake_client.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"

#include <QNetworkProxy>
#include <QNetworkReply>

namespace snakelab {

namespace {

/// It is recorded, so it may not be in the user's language, as Qt's own words would be.
const char* wordsFor(QNetworkReply::NetworkError error)
{
    switch (error) {
    case QNetworkReply::ConnectionRefusedError: return "connection refused";
    case QNetworkReply::RemoteHostClosedError: return "connection closed";
    case QNetworkReply::HostNotFoundError: return "host not found";
    case QNetworkReply::SslHandshakeFailedError: return "TLS handshake failed";
    default: return "network error";
    }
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

std::string shortNameOf(const std::string& url)
{
    const QUrl parts(toQString(url));
    QString name = parts.adjusted(QUrl::RemoveUserInfo).authority() + parts.path();
    name.chop(name.endsWith('/') ? 1 : 0);
    return name.toStdString();
}

std::string publicNameOf(const std::string& url)
{
    return QUrl(toQString(url)).adjusted(QUrl::RemoveUserInfo).authority().toStdString();
}

SnakeClient::SnakeClient(const std::string& url, TimeoutOverride timeoutOverride)
    : m_url(toQString(url)), m_timeoutOverride(std::move(timeoutOverride))
{
    m_network.setProxy(QNetworkProxy::NoProxy);
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_deadline.setTimerType(Qt::PreciseTimer);
    // Qt's own transfer timeout measures silence only, so a trickling snake would never meet it.
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        if (!m_mayWait || !m_timeoutOverride || !m_timeoutOverride()) {
            complete(ReplyStatus::TimedOut);
        }
    });
}

SnakeClient::~SnakeClient()
{
    drop();
}

void SnakeClient::fetchDetails(Timeout timeout,
                               const std::function<void(const Result<SnakeDetails>&)>& done)
{
    send({}, nullptr, timeout, false, [done](const Reply& reply, std::string_view body) {
        if (reply.status != ReplyStatus::Answered) {
            done(Problem{describeInFull(reply)});
        } else if (const auto details = readSnakeDetails(body)) {
            done(details);
        } else {
            done(Problem{Text::tr("answered, but %1").arg(details.problem().cause)});
        }
    });
}

void SnakeClient::start(const std::string& request, Timeout timeout,
                        const std::function<void()>& done)
{
    send("start", &request, timeout, true, [done](const Reply&, std::string_view) {
        if (done) {
            done();
        }
    });
}

void SnakeClient::end(const std::string& request, Timeout timeout)
{
    send("end", &request, timeout, false, [](const Reply&, std::string_view) {});
}

void SnakeClient::move(const std::string& request, Timeout timeout,
                       const std::function<void(const Answer&)>& done)
{
    send("move", &request, timeout, true, [done](const Reply& reply, std::string_view body) {
        Answer answer =
            reply.status == ReplyStatus::Answered ? readMoveReply(body) : Answer{{}, reply};
        answer.reply.latency = reply.latency;
        done(answer);
    });
}

void SnakeClient::send(const QString& path, const std::string* request, Timeout timeout,
                       bool mayWait, Done done)
{
    drop();
    QUrl url = m_url;
    if (const QString base = url.path(QUrl::FullyEncoded); !path.isEmpty() || base.isEmpty()) {
        url.setPath(base + (base.endsWith('/') ? "" : "/") + path, QUrl::StrictMode);
    }
    QNetworkRequest head(url);
    head.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    head.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // Stated, so that Qt unpacks nothing and the limit counts what was sent.
    head.setRawHeader("Accept-Encoding", "identity");
    head.setHeader(QNetworkRequest::UserAgentHeader, "Snakelab");
    if (!url.userInfo().isEmpty()) {
        head.setRawHeader("Authorization",
                          "Basic " + (url.userName() + ':' + url.password()).toUtf8().toBase64());
    }
    if (request != nullptr) {
        head.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    }

    m_body.clear();
    m_done = std::move(done);
    m_mayWait = mayWait;
    m_clock.start();
    m_deadline.start(std::max(timeout, Timeout(1)));
    m_reply = request != nullptr ? m_network.post(head, QByteArray::fromStdString(*request))
                                 : m_network.get(head);
    m_reply->setReadBufferSize(maxReplyBytes + 1);
    connect(m_reply, &QNetworkReply::readyRead, this, &SnakeClient::read);
    connect(m_reply, &QNetworkReply::finished, this, [this] {
        m_reply->error() == QNetworkReply::NoError
            ? complete(ReplyStatus::Answered)
            : complete(ReplyStatus::Refused, wordsFor(m_reply->error()));
    });
}

void SnakeClient::read()
{
    m_body += m_reply->read(maxReplyBytes + 1).toStdString();
    if (m_body.size() > maxReplyBytes) {
        complete(ReplyStatus::BadJson,
                 "more than the limit of " + std::to_string(maxReplyBytes >> 10) + " KiB");
    }
}

void SnakeClient::complete(ReplyStatus status, const std::string& detail)
{
    Reply reply{status, Timeout(m_clock.elapsed()), {}, detail, rawReplyOf(m_body)};
    if (const int code = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        code != 0 && code != 200) {
        reply.status = ReplyStatus::BadStatus;
        reply.detail = std::to_string(code);
    }
    drop();
    std::exchange(m_done, {})(reply, std::exchange(m_body, {}));
    if (!isBusy()) {
        emit becameIdle();
    }
}

void SnakeClient::drop()
{
    m_deadline.stop();
    if (QNetworkReply* reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        // Not at once: Qt may be in the middle of handing this reply its data.
        QMetaObject::invokeMethod(reply, &QNetworkReply::abort, Qt::QueuedConnection);
        reply->deleteLater();
    }
}

} // namespace snakelab
