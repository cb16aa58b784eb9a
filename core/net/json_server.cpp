#include "core/net/json_server.h"

#include "core/base/tasks.h"
#include "core/json/json_writer.h"
#include "core/net/listening.h"

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>

namespace snakelab {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

class JsonServer::Listener {
public:
    explicit Listener(Handler given) : handler(std::move(given)) {}
    ~Listener()
    {
        io.stop();
        tasks.wait();
    }

    void accept();

    const Handler handler;
    int connectionCount = 0;
    std::size_t heldBytes = 0;
    asio::io_context io;
    tcp::acceptor acceptor{io};
    asio::steady_timer pause{io};
    TaskGroup tasks;
};

/// Answers the requests of one connection in order. It lives for as long as something is under way
/// on it.
class JsonServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Listener& listener, tcp::socket socket)
        : m_listener(listener), m_stream(std::move(socket))
    {
        ++m_listener.connectionCount;
        error_code ignored;
        m_stream.socket().set_option(tcp::no_delay(true), ignored);
        m_stream.socket().non_blocking(true, ignored);
        m_input.reserve(16 << 10);
    }

    ~Connection()
    {
        hold(0);
        --m_listener.connectionCount;
    }

    void beginRequest(bool isWelcome = true)
    {
        m_request.emplace().body_limit(UINT64_MAX);
        m_request->header_limit(maxHeadBytes);
        m_isTooLarge = false;
        hold(0);
        isWelcome ? read() : refuseAsBusy();
    }

private:
    static constexpr std::uint32_t maxHeadBytes = 64 << 10;
    /// A connection that does nothing for this long is closed.
    static constexpr std::chrono::seconds idleTime{5};

    void hold(std::size_t bytes)
    {
        m_listener.heldBytes += bytes - std::exchange(m_heldBytes, bytes);
    }
    void refuseAsBusy() { respond(error(503, snakelab::Text::tr("the server is busy")), false); }

    void read()
    {
        m_stream.expires_after(idleTime);
        http::async_read_some(m_stream, m_input, *m_request,
                              [self = shared_from_this()](error_code failure, std::size_t) {
                                  self->takeInput(failure);
                              });
    }

    void takeInput(error_code failure)
    {
        auto& request = m_request->get();
        // The rest of a body that is too large is read and dropped, so that the client hears why.
        m_isTooLarge = m_isTooLarge || request.body().size() > maxRequestBytes;
        if (m_isTooLarge) {
            request.body() = {};
        }
        hold(request.body().size());
        if (failure) {
            if (failure != http::error::end_of_stream) {
                respond(error(400, snakelab::Text::tr("it is not an HTTP request")), false);
            }
        } else if (m_listener.heldBytes > maxHeldBytes) {
            refuseAsBusy();
        } else if (!m_request->is_done()) {
            if (request.erase(http::field::expect) > 0) {
                asio::write(m_stream.socket(),
                            asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")),
                            failure);
            }
            read();
        } else if (m_isTooLarge) {
            respond(error(400, snakelab::Text::tr("a request is JSON of at most %1 MiB")
                                   .arg(maxRequestBytes >> 20)),
                    request.keep_alive());
        } else {
            m_listener.tasks.start(
                [self = shared_from_this()]() mutable { handle(std::move(self)); });
        }
    }

    /// It runs on a thread of its own, and hands the connection back to the server's.
    static void handle(std::shared_ptr<Connection> self)
    {
        const auto& request = self->m_request->get();
        const std::string target(request.target());
        Listener& listener = self->m_listener;
        Response response = listener.handler(
            std::string(request.method_string()), target.substr(0, target.find('?')),
            boost::beast::buffers_to_string(request.body().data()));
        asio::post(listener.io, [self = std::move(self), response = std::move(response)] {
            self->respond(response, self->m_request->keep_alive());
        });
    }

    void respond(const Response& response, bool keepsAlive)
    {
        m_response = {static_cast<http::status>(response.status), 11,
                      m_request->get().method() == http::verb::head ? "" : response.json};
        m_response.set(http::field::content_type, "application/json");
        m_response.content_length(response.json.size());
        m_response.keep_alive(keepsAlive);
        m_stream.expires_after(idleTime);
        http::async_write(m_stream, m_response,
                          [self = shared_from_this(), keepsAlive](error_code failure, std::size_t) {
                              if (keepsAlive && !failure) {
                                  self->beginRequest();
                              }
                          });
    }

    Listener& m_listener;
    boost::beast::tcp_stream m_stream;
    boost::beast::flat_buffer m_input{std::size_t{2} * maxHeadBytes};
    std::optional<http::request_parser<http::dynamic_body>> m_request;
    http::response<http::string_body> m_response;
    std::size_t m_heldBytes = 0;
    bool m_isTooLarge = false;
};

void JsonServer::Listener::accept()
{
    acceptor.async_accept([this](error_code failure, tcp::socket socket) {
        if (failure) {
            // The program is out of file descriptors, until some connection ends.
            pause.expires_after(std::chrono::milliseconds(100));
            pause.async_wait([this](error_code) { accept(); });
            return;
        }
        const auto connection = std::make_shared<Connection>(*this, std::move(socket));
        connection->beginRequest(connectionCount <= maxConnections);
        accept();
    });
}

JsonServer::JsonServer(Handler handler) : m_listener(std::make_unique<Listener>(std::move(handler)))
{
}

JsonServer::~JsonServer() = default;

Result<int> JsonServer::listen(const std::string& address, int port)
{
    return listenAt(
        address, port, [port, &listener = *m_listener](const QHostAddress& where) -> Result<int> {
            try {
                listener.acceptor = {listener.io, tcp::endpoint(asio::ip::make_address(
                                                                    where.toString().toStdString()),
                                                                static_cast<std::uint16_t>(port))};
            } catch (const boost::system::system_error& failure) {
                return Problem{Text::verbatim(failure.code().message())};
            }
            const int bound = listener.acceptor.local_endpoint().port();
            listener.accept();
            listener.tasks.start([&listener] { listener.io.run(); });
            return bound;
        });
}

JsonServer::Response JsonServer::error(int status, const Text& cause)
{
    return {status, JsonWriter().beginObject().field("error", cause.english()).endObject().take()};
}

} // namespace snakelab
