#pragma once

#include "core/replay/turn_record.h"

#include <QUrl>

#include <chrono>
#include <functional>
#include <memory>

namespace snakelab {

/// Makes HTTP requests one at a time, waits for each, and keeps its connection between them. It
/// accepts what the official engine's client accepts, follows redirects as that does, and uses no
/// proxy.
class HttpClient {
public:
    static constexpr std::size_t maxHeadBytes = std::size_t{64} << 10;

    /// How long a request is waited for.
    struct Waiting {
        std::chrono::steady_clock::time_point deadline;
        /// It is asked at the deadline, and every few milliseconds before and after. Returning
        /// false gives the request up as timed out.
        std::function<bool(bool isLate)> mayGoOn;
    };

    struct Response {
        /// It is `Answered` if a whole response has arrived, whatever its code.
        ReplyStatus status = ReplyStatus::Answered;
        /// The cause of a failure. It is recorded, so it is in English and names no host.
        std::string detail;
        /// These hold as much as has arrived.
        int code = 0;
        std::string location;
        std::string body;
    };

    ~HttpClient();

    /// Sends a POST with this JSON, or a GET if it is null.
    Response send(QUrl url, const std::string* json, const Waiting& waiting);
    void disconnect();

private:
    class Connection;

    Response sendOnce(const QUrl& url, const std::string* json, const Waiting& waiting);

    std::shared_ptr<Connection> m_connection;
};

/// Beast is stricter than the official engine, which takes a status without a reason, lines that
/// end without a carriage return, and odd headers. This returns the head of a response in the
/// strict form, with only the headers that matter here.
std::string strictHeadOf(std::string_view head);

} // namespace snakelab
