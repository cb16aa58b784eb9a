#include "core/net/game_download.h"

#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"

#include <QHostAddress>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>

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
    const QString host = m_options.base.host();
    if (host == u"localhost" || QHostAddress(host).isLoopback()) {
        m_network.setProxy(QNetworkProxy::NoProxy);
    }
    m_network.setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
    m_deadline.setSingleShot(true);
    // Qt's own transfer timeout measures silence only, so a trickling server would never meet it.
    connect(&m_deadline, &QTimer::timeout, this,
            [this] { abort(Text::tr("the server did not answer in time")); });
    QMetaObject::invokeMethod(this, [this] { fetch({}); }, Qt::QueuedConnection);
}

GameDownload::~GameDownload()
{
    if (m_reply != nullptr) {
        m_reply->disconnect(this);
    }
}

void GameDownload::fetch(const QString& suffix, const QString& query)
{
    QUrl url = m_options.base.adjusted(QUrl::StripTrailingSlash);
    if (url.scheme() != u"http" && url.scheme() != u"https") {
        emit failed({Text::tr("the server’s address must begin with http:// or https://")});
        return;
    }
    url.setPath((url.path() == u"/" ? QString() : url.path()) + "/games/" + m_gameId + suffix);
    url.setQuery(query);
    m_reply = m_network.get(QNetworkRequest(url));
    m_deadline.start(m_options.timeout);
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
    if (status == 404 && m_bytes.empty()) {
        abort(Text::tr("the server has no such game"));
    } else if (status != 0 && status != 200) {
        abort(Text::tr("the server answered HTTP %1").arg(status));
    } else if (m_reply->error() != QNetworkReply::NoError) {
        abort(Text::verbatim(m_reply->errorString().toStdString()));
    } else if (auto fault = takePage(m_reply->readAll())) {
        abort(std::move(*fault));
    } else if (m_hasMore) {
        m_reply->deleteLater();
        fetch("/frames", QString("offset=%1&limit=%2").arg(m_frames).arg(pageSize));
    } else if (m_frames == 0) {
        emit failed({Text::tr("the game has no frames yet")});
    } else {
        emit finished(m_bytes);
    }
}

std::optional<Text> GameDownload::takePage(const QByteArray& body)
{
    std::string game;
    std::optional<int> count;
    const auto readPage = [&](const Json& page, const JsonPlace& /*place*/) {
        game = page["game"].isObject() ? page["game"].compact() : "";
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
