#include "core/net/arena_account.h"

#include "core/json/limits.h"
#include "core/net/hosts.h"
#include "core/net/tls_failure.h"

#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace snakelab {

namespace {

/// No text of the server's gets into the message, since it might repeat the token.
Problem problemOf(const QNetworkReply& reply, int status, const QList<QSslError>& tlsErrors)
{
    const auto lasting = [](Text cause) {
        return Problem{std::move(cause), 0, Problem::Kind::Unreachable};
    };
    if (status == 401 || status == 403) {
        return lasting(
            Text::tr("the server did not accept the token (HTTP %1); it may be mistyped or revoked")
                .arg(status));
    }
    if (status / 100 == 3) {
        return lasting(Text::tr(
            "the server sent the request on to another address, which is not given the token"));
    }
    if (status != 0 && status != 200) {
        return {Text::tr("the server answered HTTP %1").arg(status)};
    }
    if (reply.error() == QNetworkReply::SslHandshakeFailedError) {
        return lasting(describeTlsFailure(tlsErrors));
    }
    return status == 200 ? Problem{Text::tr("the server’s answer broke off")}
                         : lasting(Text::tr("the server cannot be reached: %1")
                                       .arg(reply.errorString().toStdString()));
}

} // namespace

std::optional<Problem> ArenaAccount::validate(const PullRequest& request)
{
    if (request.token.empty() ||
        !std::ranges::all_of(request.token, [](char c) { return c > ' ' && c <= '~'; })) {
        return Problem{Text::tr("that is not a token, which is one word of 64 letters and digits")};
    }
    const QUrl& server = request.server;
    if (!server.isValid() || server.host().isEmpty() ||
        (server.scheme() != u"http" && server.scheme() != u"https")) {
        return Problem{Text::tr("the server’s address must begin with http:// or https://")};
    }
    if (server.scheme() == u"http" && !isOnThisMachine(server)) {
        return Problem{Text::tr(
            "with http:// others could read the token on its way, so give an address with https://")};
    }
    return std::nullopt;
}

ArenaAccount::ArenaAccount(const PullRequest& request) : m_request(request)
{
    if (isOnThisMachine(request.server)) {
        m_network.setProxy(QNetworkProxy::NoProxy);
    }
    m_network.setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
}

Result<std::string> ArenaAccount::get(const QString& path, const QString& query,
                                      const Progress& progress)
{
    QUrl url = m_request.server.adjusted(QUrl::StripTrailingSlash | QUrl::RemoveUserInfo);
    url.setPath((url.path().size() > 1 ? url.path() : "/api") + path);
    url.setQuery(query);
    const QByteArray token = QByteArray::fromStdString(m_request.token);
    QNetworkRequest request(url);
    request.setRawHeader("Authorization", "Bearer " + token);
    constexpr int mostRetries = 3;
    for (int retries = 0;; ++retries) {
        const std::unique_ptr<QNetworkReply> reply(m_network.get(request));
        QList<QSslError> tlsErrors;
        QObject::connect(reply.get(), &QNetworkReply::sslErrors,
                         [&tlsErrors](const QList<QSslError>& errors) { tlsErrors = errors; });
        QObject::connect(reply.get(), &QNetworkReply::finished, &m_loop, &QEventLoop::quit);
        const auto isTooLarge = [&reply] {
            return std::cmp_greater(reply->bytesAvailable(), Limits().bytes);
        };
        const QDeadlineTimer deadline(m_request.timeout);
        if (!waitUntil([&] { return reply->isFinished() || isTooLarge() || deadline.hasExpired(); },
                       progress)) {
            return Problem::cancelled();
        }
        if (isTooLarge()) {
            return Problem::tooLarge(Limits().bytes);
        }
        if (!reply->isFinished()) {
            return Problem{Text::tr("the server did not answer in time"), 0,
                           Problem::Kind::Unreachable};
        }
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status == 200 && reply->error() == QNetworkReply::NoError) {
            // A short one cannot be a real token, and would be found in any text.
            return (token.size() < 16 ? reply->readAll()
                                      : reply->readAll().replace(token, "{token}"))
                .toStdString();
        }
        if ((status < 500 && status != 429) || retries == mostRetries) {
            return problemOf(*reply, status, tlsErrors);
        }
        const QDeadlineTimer pause(m_request.retryDelay * (1 << retries));
        if (!waitUntil([&pause] { return pause.hasExpired(); }, progress)) {
            return Problem::cancelled();
        }
    }
}

bool ArenaAccount::waitUntil(const std::function<bool()>& isDone, const Progress& progress)
{
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &m_loop, &QEventLoop::quit);
    tick.start(20);
    while (!isDone()) {
        if (!reportProgress(progress, 0)) {
            return false;
        }
        m_loop.exec();
    }
    return true;
}

} // namespace snakelab
