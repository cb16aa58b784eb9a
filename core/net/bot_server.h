#pragma once

#include "core/bots/bot.h"
#include "core/engine/search.h"
#include "core/platform/event_thread.h"

#include <memory>

namespace snakelab {

class JsonServer;

/// Offers a built-in bot to any Battlesnake engine. It keeps nothing between requests, so any
/// number of games can share it. It serves on threads of its own until it is destroyed.
class BotServer {
public:
    /// Whatever the limits, `champion` answers within the timeout that a request states.
    explicit BotServer(BotKind bot, const SearchLimits& limits = {});
    ~BotServer();

    /// Port 0 takes a free one. Returns the port.
    Result<int> listen(const std::string& address, int port);

private:
    EventThread m_thread;
    std::unique_ptr<JsonServer> m_server;
};

} // namespace snakelab
