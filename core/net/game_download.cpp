#include "core/net/game_download.h"

#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/net/hosts.h"
#include "core/net/tls_failure.h"

#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QUuid>

namespace snakelab {

std::optional<QString> gameIdIn(const QString& linkOrId)
{
    static const std::array patterns{
        QRegularExpression(R"((?:/games?/|/g/|[?&]game=)([\w-]{1,64})(?:[/?&#]|$))"),
        QRegularExpression(R"(\b([[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})\b)"),
        QRegularExpression(R"(^([\w-]{1,64})$)")};
    const QString text = linkOrId.trimmed();
    if (text.contains(QRegularExpression(R"([\s{"])"))) {
        return std::nullopt;
    }
    for (const QRegularExpression& pattern : patterns) {
        if (const auto match = pattern.match(text); match.hasMatch()) {
            return match.captured(1);
        }
    }
    return std::nullopt;
}

std::optional<Turn> turnIn(const QString& link)
{
    static const QRegularExpression pattern(R"([?&]turn=(\d{1,8})(?:[&#\s]|$))");
    const auto match = pattern.match(link);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

GameDownload::GameDownload(Options options, QString gameId)
    : m_options(std::move(options)), m_gameId(std::move(gameId))
{
    if (isOnThisMachine(m_options.base)) {
        m_network.setProxy(QNetworkProxy::NoProxy);
    }
    m_network.setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
    m_deadline.setSingleShot(true);
    // Qt's own transfer timeout measures silence only, so a trickling server would never meet it.
    connect(&m_deadline, &QTimer::timeout, this,
            [this] { abort(Text::tr("the server did not answer in time")); });
    QMetaObject::invokeMethod(this, &GameDownload::fetchNext, Qt::QueuedConnection);
}

GameDownload::~GameDownload()
{
    if (m_reply != nullptr) {
        m_reply->disconnect(this);
    }
}

void GameDownload::fetchNext()
{
    QUrl url = m_options.base.adjusted(QUrl::StripTrailingSlash);
    if (url.scheme() != u"http" && url.scheme() != u"https") {
        emit failed({Text::tr("the server’s address must begin with http:// or https://")});
        return;
    }
    const bool hasGame = !m_bytes.empty();
    url.setPath((url.path() == u"/" ? QString() : url.path()) + "/games/" + m_gameId +
                (hasGame ? "/frames" : ""));
    url.setQuery(hasGame ? QString("offset=%1&limit=%2").arg(m_frames).arg(pageSize) : QString());
    if (m_reply != nullptr) {
        m_reply->deleteLater();
    }
    m_reply = m_network.get(QNetworkRequest(url));
    m_deadline.start(m_options.timeout);
    connect(m_reply, &QNetworkReply::sslErrors, this,
            [this](const QList<QSslError>& errors) { m_tlsErrors = errors; });
    connect(m_reply, &QNetworkReply::finished, this, &GameDownload::finishRequest);
    connect(m_reply, &QNetworkReply::readyRead, this, [this] {
        if (m_bytes.size() + static_cast<std::size_t>(m_reply->bytesAvailable()) >
            m_options.limits.bytes) {
            abort(Problem::tooLarge(m_options.limits.bytes).cause);
        }
    });
}

void GameDownload::abort(Text cause)
{
    m_deadline.stop();
    m_reply->disconnect(this);
    m_reply->abort();
    emit failed({m_bytes.empty() ? std::move(cause)
                                 : Text::tr("the frames from number %1 on could not be fetched: %2")
                                       .arg(m_frames)
                                       .arg(std::move(cause))});
}

void GameDownload::finishRequest()
{
    m_deadline.stop();
    const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    constexpr int mostRetries = 3;
    if ((status >= 500 || status == 429) && m_retries < mostRetries) {
        QTimer::singleShot(m_options.retryDelay * (1 << m_retries++), this,
                           &GameDownload::fetchNext);
    } else if (status != 0 && status != 200) {
        abort(describeRefusal(status));
    } else if (m_reply->error() == QNetworkReply::SslHandshakeFailedError) {
        abort(describeTlsFailure(m_tlsErrors));
    } else if (m_reply->error() != QNetworkReply::NoError) {
        abort(Text::verbatim(m_reply->errorString().toStdString()));
    } else if (auto fault = takePage(m_reply->readAll())) {
        abort(std::move(*fault));
    } else if (m_hasMore) {
        m_retries = 0;
        fetchNext();
    } else if (m_frames == 0) {
        emit failed(
            {m_isOver
                 ? Text::tr(
                       "the game is over, but the server has no frames of it: it has been archived, or failed to start")
                 : Text::tr("the game has no frames yet")});
    } else {
        emit finished(m_bytes);
    }
}

Text GameDownload::describeRefusal(int status) const
{
    if (m_bytes.empty() && status == 404) {
        return Text::tr("the server has no such game");
    }
    if (m_bytes.empty() && status == 400 && QUuid::fromString(m_gameId).isNull()) {
        return Text::tr(
            "that is not a game’s id, which is a UUID such as 01234567-89ab-cdef-0123-456789abcdef");
    }
    return Text::tr("the server answered HTTP %1").arg(status);
}

std::optional<Text> GameDownload::takePage(const QByteArray& body)
{
    std::string game;
    std::optional<int> count;
    const auto readPage = [&](const Json& page, const JsonPlace& /*place*/) {
        game = page["game"].isObject() ? page["game"].compact() : "";
        m_isOver = m_isOver || page["game"]["status"].view() == "complete";
        if (const Json frames = page["frames"];
            frames.isArray() || (!frames && page.hasKey("frames")) || page["count"].number() == 0) {
            count = static_cast<int>(frames.size());
        }
    };
    const auto report = catchReadErrors(
        [&] { return scanJson(decodeText(body.toStdString()), m_options.limits, {}, readPage); });
    const bool isWhole = report && report->cutLine == 0 && report->textLines == 0;
    if (m_bytes.empty()) {
        if (!isWhole || game.empty()) {
            return Text::tr("the server’s answer is not a game");
        }
        m_bytes = JsonWriter().beginObject().key("game").raw(game).endObject().endLine().take();
        return std::nullopt;
    }
    if (!isWhole || !count) {
        return Text::tr("the server’s answer is not a page of frames");
    }
    if (std::exchange(m_lastPage, body) == body) {
        return Text::tr("the server sends the same page again and again");
    }
    m_frames += *count;
    m_hasMore = *count >= pageSize;
    if (*count > 0) {
        m_bytes.append(body.toStdString()).append("\n");
    }
    return std::nullopt;
}

} // namespace snakelab
