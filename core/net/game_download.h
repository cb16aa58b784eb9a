#pragma once

#include "core/storage/read.h"

#include <QNetworkAccessManager>
#include <QSslError>
#include <QTimer>
#include <QUrl>

namespace snakelab {

/// The id in a link to a game, or the text itself if it is an id. Nothing else of a link is used.
std::optional<QString> gameIdIn(const QString& linkOrId);

/// Fetches one game from Battlesnake's public API, page by page. Destroying it cancels it.
class GameDownload : public QObject {
    Q_OBJECT

public:
    static constexpr int pageSize = 100;

    struct Options {
        QUrl base;
        /// The time that each request may take, from its start to its end.
        std::chrono::milliseconds timeout{20'000};
        Limits limits;
        /// The wait before a request that the server failed at is repeated. It doubles each time.
        std::chrono::milliseconds retryDelay{250};
    };

    GameDownload(Options options, QString gameId);
    ~GameDownload() override;

    /// After a failure, this holds the game with the frames that did arrive, if there are any.
    const std::string& bytes() const { return m_bytes; }
    int frames() const { return m_frames; }

signals:
    /// The game and its pages, as `readGames` takes them.
    void finished(const std::string& bytes);
    void failed(const snakelab::Problem& problem);

private:
    void fetchNext();
    Text describeRefusal(int status) const;
    void abort(Text cause);
    void finishRequest();
    std::optional<Text> takePage(const QByteArray& body);

    Options m_options;
    QString m_gameId;
    QNetworkAccessManager m_network;
    QNetworkReply* m_reply = nullptr;
    QTimer m_deadline;
    std::string m_bytes;
    QByteArray m_lastPage;
    int m_frames = 0;
    bool m_hasMore = true;
    bool m_isOver = false;
    int m_retries = 0;
    QList<QSslError> m_tlsErrors;
};

/// Returns the turn that a link states with "turn=", if it does.
std::optional<Turn> turnIn(const QString& link);

} // namespace snakelab
