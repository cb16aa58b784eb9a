#pragma once

#include "core/net/game_pull.h"

#include <QEventLoop>
#include <QNetworkAccessManager>

namespace snakelab {

/// Calls the routes of the live arena that need a user's token, and waits for each call.
class ArenaAccount {
public:
    /// Returns the problem if the token cannot be sent, or not safely.
    static std::optional<Problem> validate(const PullRequest& request);

    explicit ArenaAccount(const PullRequest& request);

    /// Returns the body of a reply with status 200. A failure of the server is tried three more
    /// times. The problem is `Unreachable` if other calls would fail in the same way.
    Result<std::string> get(const QString& path, const QString& query, const Progress& progress);

private:
    /// Handles events until `isDone`. Returns false if it was cancelled.
    bool waitUntil(const std::function<bool()>& isDone, const Progress& progress);

    const PullRequest& m_request;
    /// It comes first, since it gives a thread the events that the network needs.
    QEventLoop m_loop;
    QNetworkAccessManager m_network;
};

} // namespace snakelab
