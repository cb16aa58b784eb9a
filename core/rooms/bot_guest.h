#pragma once

#include "core/bots/bot.h"
#include "core/engine/search_limits.h"
#include "core/rooms/room_client.h"

namespace snakelab {

/// Lets a built-in bot steer the client's snake, for as long as the client exists.
void steerWithBot(RoomClient& client, BotKind kind, const SearchLimits& limits = {});

} // namespace snakelab
