#pragma once

#include "core/base/result.h"

#include <memory>

namespace snakelab {

/// A small HTTP server for JSON. One thread serves all connections, so each costs little, and the
/// handler runs on other threads. A connection that it has no room for gets a 503.
class JsonServer {

public:
    static constexpr int maxConnections = 512;
    static constexpr std::size_t maxRequestBytes = std::size_t{8} << 20;
    /// The most that the unfinished requests of all connections may hold together.
    static constexpr std::size_t maxHeldBytes = std::size_t{128} << 20;

    struct Response {
        int status = 200;
        std::string json;
    };
    using Handler = std::function<Response(const std::string& method, const std::string& path,
                                           const std::string& body)>;

    explicit JsonServer(Handler handler);
    ~JsonServer();

    /// Port 0 takes a free one. Returns the port.
    Result<int> listen(const std::string& address, int port);

    /// Returns a response whose body is {"error": …}.
    static Response error(int status, const Text& cause);

private:
    class Connection;
    class Listener;

    std::unique_ptr<Listener> m_listener;
};

} // namespace snakelab
