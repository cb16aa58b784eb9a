#pragma once

#include "core/bots/bot.h"
#include "core/engine/search_limits.h"
#include "core/net/json_server.h"

#include <memory>

namespace snakelab {

/// Offers a built-in bot to any Battlesnake engine. It keeps nothing between requests, so any
/// number of games can share it. It serves on threads of its own until it is destroyed.
class BotServer : public JsonServer {
public:
    /// Whatever the limits, `champion` answers within the timeout that a request states.
    explicit BotServer(BotKind bot, const SearchLimits& limits = {});
};

} // namespace snakelab
