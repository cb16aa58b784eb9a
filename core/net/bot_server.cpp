#include "core/net/bot_server.h"

#include "core/battlesnake/snake_api.h"
#include "core/json/json_writer.h"
#include "core/match/setup.h"
#include "core/replay/wording.h"

#include <QCoreApplication>

#include <httplib.h>

#include <cstring>
#include <future>

namespace snakelab {

namespace {

constexpr std::size_t largestRequest = std::size_t{8} << 20;
constexpr std::size_t mostConnections = 512;
constexpr const char* jsonType = "application/json";

/// A kept-alive connection holds its thread, so the library's eight would stall the ninth game.
class ConnectionThreads final : public httplib::TaskQueue {
public:
    void enqueue(std::function<void()> work) override
    {
        const auto hasEnded = [](const std::future<void>& thread) {
            return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        };
        while (std::erase_if(m_threads, hasEnded) == 0 && m_threads.size() >= mostConnections) {
            m_threads.front().wait_for(std::chrono::milliseconds(5));
        }
        m_threads.push_back(std::async(std::launch::async, std::move(work)));
    }
    void shutdown() override { m_threads.clear(); }

private:
    std::vector<std::future<void>> m_threads;
};

/// Reads the body itself: the library would take one without a type, as curl sends it, for a form.
httplib::Server::HandlerWithContentReader
replyingWith(std::function<Result<std::string>(const std::string& body)> reply)
{
    return [reply = std::move(reply)](const httplib::Request& request, httplib::Response& response,
                                      const httplib::ContentReader& read) {
        std::string body;
        // What is too much is still read, or it would be taken for the next request.
        const auto keep = [&](const char* bytes, std::size_t count) {
            body.append(bytes, body.size() > largestRequest ? 0 : count);
            return true;
        };
        const bool isWhole =
            (request.is_multipart_form_data()
                 ? read([](const httplib::MultipartFormData&) { return true; }, keep)
                 : read(keep)) &&
            body.size() <= largestRequest;
        const auto json = isWhole
                              ? reply(body)
                              : Problem{snakelab::Text::tr("a request is JSON of at most %1 MiB")
                                            .arg(largestRequest >> 20)};
        response.status = json ? 200 : 400;
        response.set_content(json ? *json
                                  : JsonWriter()
                                        .beginObject()
                                        .field("error", json.problem().cause.english())
                                        .endObject()
                                        .take(),
                             jsonType);
    };
}

} // namespace

class BotServer::Http : public httplib::Server {
public:
    /// The library's backlog is five, and a sixth engine would wait a second to connect.
    void widenBacklog() { ::listen(svr_sock_, SOMAXCONN); }

    std::thread thread;
};

BotServer::BotServer(BotKind bot) : m_http(std::make_unique<Http>())
{
    m_http->new_task_queue = [] { return new ConnectionThreads; };
    // Head and body are written apart, and Nagle's algorithm would hold the body back for 40 ms.
    m_http->set_tcp_nodelay(true);
    m_http->set_keep_alive_max_count(std::numeric_limits<int>::max());
    // The library's own choice would let a second server share the port without a word.
    m_http->set_socket_options([](int socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });

    const Player looks = defaultPlayer(snakeId(static_cast<int>(bot)), {});
    const std::string details = detailsJson({"Snakelab", looks.colour, looks.head, looks.tail,
                                             QCoreApplication::applicationVersion().toStdString()});
    m_http->Get("/", [details](const httplib::Request&, httplib::Response& response) {
        response.set_content(details, jsonType);
    });
    const auto acknowledge = replyingWith([](const std::string& body) -> Result<std::string> {
        const auto problem = validateNotification(body);
        return problem ? Result<std::string>(*problem) : std::string("{}");
    });
    m_http->Post("/start", acknowledge);
    // The library would collect the body of any other request, however long, before its 404.
    m_http->set_pre_routing_handler(
        [](const httplib::Request& request, httplib::Response& response) {
            const bool isOurs =
                request.method == "GET" || request.method == "HEAD" ||
                (request.method == "POST" &&
                 (request.path == "/move" || request.path == "/start" || request.path == "/end"));
            if (isOurs) {
                return httplib::Server::HandlerResponse::Unhandled;
            }
            response.status = 404;
            response.set_header("Connection", "close");
            return httplib::Server::HandlerResponse::Handled;
        });
    m_http->Post("/end", acknowledge);
    m_http->Post("/move", replyingWith([bot](const std::string& body) -> Result<std::string> {
                     const auto request = readMoveRequest(body);
                     if (!request) {
                         return request.problem();
                     }
                     const Replay& replay = request->replay;
                     if (const auto problem =
                             validateForBots(replay.line().first(), replay.rules())) {
                         return Problem{describe(replay, *problem)};
                     }
                     return moveReplyJson(makeBot(bot)->choose(
                         {replay.line().first(), replay.rules(), request->you, replay.info.seed}));
                 }));
}

BotServer::~BotServer()
{
    if (m_http->thread.joinable()) {
        m_http->stop();
        m_http->thread.join();
    }
}

Result<int> BotServer::listen(const std::string& address, int port)
{
    errno = 0;
    const int bound = port == 0                             ? m_http->bind_to_any_port(address)
                      : m_http->bind_to_port(address, port) ? port
                                                            : -1;
    if (bound < 0) {
        return Problem{Text::tr("cannot listen on %1, port %2: %3")
                           .arg(address)
                           .arg(port)
                           .arg(std::strerror(errno != 0 ? errno : EADDRNOTAVAIL))};
    }
    m_http->widenBacklog();
    m_http->thread = std::thread([this] { m_http->listen_after_bind(); });
    // Until then the library would ignore `stop`.
    while (!m_http->is_running()) {
        std::this_thread::yield();
    }
    return bound;
}

} // namespace snakelab
