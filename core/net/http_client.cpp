#include "core/net/http_client.h"

#include "core/base/tasks.h"
#include "core/battlesnake/snake_api.h"
#include "core/net/tls_failure.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSslConfiguration>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

namespace snakelab {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

namespace {

/// Ends a request from wherever it has got to.
struct HttpFailure {
    ReplyStatus status;
    std::string detail;
};

void failOn(error_code error)
{
    if (error == asio::error::connection_refused) {
        throw HttpFailure{ReplyStatus::Refused, "connection refused"};
    }
    if (error == asio::error::eof || error == asio::error::connection_reset ||
        error == asio::error::broken_pipe || error == asio::ssl::error::stream_truncated ||
        error == http::error::partial_message) {
        throw HttpFailure{ReplyStatus::Refused, "connection closed"};
    }
    if (error) {
        const bool isMalformed =
            error.category() == make_error_code(http::error::bad_value).category();
        throw HttpFailure{ReplyStatus::Refused, isMalformed ? "not HTTP" : "network error"};
    }
}

std::string overLimit(std::size_t bytes)
{
    return "more than the limit of " + std::to_string(bytes >> 10) + " KiB";
}

http::request<http::string_body> requestTo(const QUrl& url, const std::string* json)
{
    const QByteArray target =
        url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    http::request<http::string_body> request(
        json != nullptr ? http::verb::post : http::verb::get,
        (url.path().isEmpty() ? '/' + target : target).toStdString(), 11);
    request.set(http::field::host,
                url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toStdString());
    request.set(http::field::user_agent, "Snakelab");
    request.set(http::field::accept_encoding, "identity");
    if (!url.userInfo().isEmpty()) {
        request.set(http::field::authorization,
                    "Basic " +
                        (url.userName() + ':' + url.password()).toUtf8().toBase64().toStdString());
    }
    if (json != nullptr) {
        request.set(http::field::content_type, "application/json");
        request.body() = *json;
        request.prepare_payload();
    }
    return request;
}

QUrl originOf(const QUrl& url)
{
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery |
                        QUrl::RemoveFragment);
}

asio::ssl::context& tlsContext()
{
    static asio::ssl::context context = [] {
        asio::ssl::context made(asio::ssl::context::tls_client);
        made.set_default_verify_paths();
        // An OpenSSL that was brought along looks where another system keeps its certificates.
        if (!QFileInfo::exists(X509_get_default_cert_dir())) {
            for (const QSslCertificate& certificate : QSslConfiguration::systemCaCertificates()) {
                const QByteArray pem = certificate.toPem();
                boost::system::error_code ignored;
                made.add_certificate_authority(
                    {pem.constData(), static_cast<std::size_t>(pem.size())}, ignored);
            }
        }
        made.set_verify_mode(asio::ssl::verify_peer);
        return made;
    }();
    return context;
}

} // namespace

/// After it has thrown an `HttpFailure`, it can only be closed.
class HttpClient::Connection {
public:
    explicit Connection(const QUrl& url) : m_origin(originOf(url)) {}

    /// Bytes that nobody has asked for would be taken for the next response.
    bool canServe(const QUrl& url) const
    {
        error_code error;
        return originOf(url) == m_origin && m_socket.available(error) == 0 && !error;
    }
    /// A server may close an idle connection just as a request goes out.
    bool wasStale() const { return m_hasServed && !m_hasHeard; }
    bool isResolving() const { return m_isResolving; }

    void close()
    {
        error_code ignored;
        m_socket.shutdown(tcp::socket::shutdown_both, ignored);
        m_socket.close(ignored);
    }

    /// Fills in `response`, and returns whether the connection can be used again.
    bool exchange(const http::request<http::string_body>& request, const Waiting& waiting,
                  Response& response)
    {
        m_waiting = &waiting;
        m_hasHeard = false;
        if (!m_hasServed) {
            connect();
        }
        const bool keepsAlive =
            m_tls ? exchangeOn(*m_tls, request, response) : exchangeOn(m_socket, request, response);
        m_hasServed = true;
        return keepsAlive && m_input.size() == 0;
    }

private:
    /// Starts one of Asio's operations and returns its result.
    template <typename Value = std::size_t>
    std::pair<error_code, Value> await(const auto& start)
    {
        using Clock = std::chrono::steady_clock;
        const auto result = std::make_shared<std::optional<std::pair<error_code, Value>>>();
        start([result](error_code error, Value value = {}) {
            result->emplace(error, std::move(value));
        });
        for (m_io.restart(); !*result;) {
            const Clock::time_point now = Clock::now();
            const bool isLate = now >= m_waiting->deadline;
            if (!m_waiting->mayGoOn(isLate)) {
                throw HttpFailure{ReplyStatus::TimedOut};
            }
            m_io.run_one_until(std::min(now + std::chrono::milliseconds(20),
                                        isLate ? Clock::time_point::max() : m_waiting->deadline));
        }
        return **result;
    }

    void connect()
    {
        const bool isSecure = m_origin.scheme() == u"https";
        const std::string host = m_origin.host(QUrl::FullyEncoded).toStdString();
        m_isResolving = true;
        const auto [error, addresses] = await<tcp::resolver::results_type>([&](const auto& done) {
            m_resolver.async_resolve(host, std::to_string(m_origin.port(isSecure ? 443 : 80)),
                                     tcp::resolver::numeric_service, done);
        });
        m_isResolving = false;
        if (error) {
            throw HttpFailure{ReplyStatus::Refused, "host not found"};
        }
        failOn(await<tcp::endpoint>([&, &all = addresses](const auto& done) {
                   asio::async_connect(m_socket, all, done);
               }).first);
        error_code ignored;
        m_socket.set_option(tcp::no_delay(true), ignored);
        if (isSecure) {
            shakeHands(host);
        }
    }

    void shakeHands(const std::string& host)
    {
        SSL* const tls = m_tls.emplace(m_socket, tlsContext()).native_handle();
        X509_VERIFY_PARAM* const expected = SSL_get0_param(tls);
        if (X509_VERIFY_PARAM_set1_ip_asc(expected, host.c_str()) == 0) {
            X509_VERIFY_PARAM_set1_host(expected, host.data(), host.size());
            SSL_set_tlsext_host_name(tls, host.c_str());
        }
        if (await([&](const auto& done) {
                m_tls->async_handshake(asio::ssl::stream_base::client, done);
            }).first) {
            const long fault = SSL_get_verify_result(tls);
            throw HttpFailure{ReplyStatus::Refused, fault == X509_V_OK
                                                        ? describeTlsFailure({}).english()
                                                        : std::string("TLS handshake failed: ") +
                                                              X509_verify_cert_error_string(fault)};
        }
    }

    std::string readHead(auto& stream)
    {
        for (;;) {
            const std::string_view input(static_cast<const char*>(m_input.data().data()),
                                         m_input.size());
            if (!std::string_view("HTTP/").starts_with(input.substr(0, 5))) {
                failOn(http::error::bad_version);
            }
            if (const std::size_t last = std::min(input.find("\n\r\n"), input.find("\n\n"));
                last <= maxHeadBytes) {
                std::string head = strictHeadOf(input.substr(0, last));
                m_input.consume(input.find('\n', last + 1) + 1);
                return head;
            }
            if (input.size() > maxHeadBytes) {
                throw HttpFailure{ReplyStatus::Refused, "headers of " + overLimit(maxHeadBytes)};
            }
            const auto [error, count] = await(
                [&](const auto& done) { stream.async_read_some(m_input.prepare(4096), done); });
            failOn(error);
            m_input.commit(count);
            m_hasHeard = true;
        }
    }

    bool exchangeOn(auto& stream, const http::request<http::string_body>& request,
                    Response& response)
    {
        failOn(await([&](const auto& done) { http::async_write(stream, request, done); }).first);
        std::optional<http::response_parser<http::dynamic_body>> parser;
        // An interim response, such as "100 Continue", comes before the real one.
        while (!parser || parser->get().result_int() / 100 == 1) {
            error_code error;
            parser.emplace().body_limit(UINT64_MAX);
            parser->header_limit(2 * maxHeadBytes);
            parser->put(asio::buffer(readHead(stream)), error);
            failOn(error);
        }
        response.code = static_cast<int>(parser->get().result_int());
        response.location = std::string(parser->get()[http::field::location]);
        for (auto& body = parser->get().body(); !parser->is_done(); body.clear()) {
            const error_code error = await([&](const auto& done) {
                                         http::async_read_some(stream, m_input, *parser, done);
                                     }).first;
            response.body += boost::beast::buffers_to_string(body.data());
            if (response.body.size() > maxReplyBytes) {
                throw HttpFailure{ReplyStatus::BadJson, overLimit(maxReplyBytes)};
            }
            if (error == asio::ssl::error::stream_truncated && parser->need_eof()) {
                return false;
            }
            failOn(error);
        }
        return parser->keep_alive();
    }

    QUrl m_origin;
    asio::io_context m_io{1};
    tcp::resolver m_resolver{m_io};
    tcp::socket m_socket{m_io};
    std::optional<asio::ssl::stream<tcp::socket&>> m_tls;
    boost::beast::flat_buffer m_input{2 * maxHeadBytes};
    const Waiting* m_waiting = nullptr;
    bool m_isResolving = false;
    bool m_hasServed = false;
    bool m_hasHeard = false;
};

HttpClient::~HttpClient()
{
    disconnect();
}

void HttpClient::disconnect()
{
    if (auto connection = std::exchange(m_connection, {})) {
        connection->close();
        if (connection->isResolving()) {
            // The lookup of a name cannot be stopped, and destroying the connection waits for it.
            detachedTasks().start([dropped = std::move(connection)] {});
        }
    }
}

HttpClient::Response HttpClient::sendOnce(const QUrl& url, const std::string* json,
                                          const Waiting& waiting)
{
    if (!m_connection || !m_connection->canServe(url)) {
        disconnect();
        m_connection = std::make_shared<Connection>(url);
    }
    Response response;
    try {
        if (!m_connection->exchange(requestTo(url, json), waiting, response)) {
            disconnect();
        }
    } catch (const HttpFailure& failure) {
        const bool wasStale = failure.status == ReplyStatus::Refused && m_connection->wasStale();
        disconnect();
        if (wasStale) {
            return sendOnce(url, json, waiting);
        }
        response.status = failure.status;
        response.detail = failure.detail;
    }
    return response;
}

HttpClient::Response HttpClient::send(QUrl url, const std::string* json, const Waiting& waiting)
{
    constexpr int mostRequests = 10;
    for (int requests = 1;; ++requests) {
        Response response = sendOnce(url, json, waiting);
        const bool repeatsRequest = response.code == 307 || response.code == 308;
        const bool isRedirect =
            (repeatsRequest || (response.code >= 301 && response.code <= 303)) &&
            !response.location.empty();
        url = url.resolved(QUrl(QString::fromStdString(response.location)));
        if (!isRedirect || requests == mostRequests || url.host().isEmpty() ||
            (url.scheme() != u"http" && url.scheme() != u"https")) {
            return response;
        }
        json = repeatsRequest ? json : nullptr;
    }
}

std::string strictHeadOf(std::string_view head)
{
    static const QRegularExpression status(R"(^(HTTP/1\.\d) +(\d{3})\b)");
    static const QRegularExpression header(
        "^(content-length|transfer-encoding|connection|location):",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromLatin1(head.data(), std::ssize(head)).remove('\r');
    const QRegularExpressionMatch start = status.match(text);
    QStringList lines = text.split('\n').filter(header);
    lines.removeDuplicates();
    lines.prepend(start.captured(1) + ' ' + start.captured(2) + ' ');
    return (lines.join("\r\n") + "\r\n\r\n").toLatin1().toStdString();
}

} // namespace snakelab
