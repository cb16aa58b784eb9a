#pragma once

#include "core/bots/bot.h"

#include <memory>

namespace snakelab {

/// Offers a built-in bot to any Battlesnake engine. It keeps nothing between requests, so any
/// number of games can share it. It serves on threads of its own until it is destroyed.
class BotServer {
public:
    explicit BotServer(BotKind bot);
    ~BotServer();

    /// Port 0 takes a free one. Returns the port.
    Result<int> listen(const std::string& address, int port);

private:
    class Http;
    std::unique_ptr<Http> m_http;
};

} // namespace snakelab
