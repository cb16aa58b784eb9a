#pragma once

#include "core/bots/bot.h"
#include "core/engine/search_limits.h"
#include "core/replay/seat_spec.h"

#include <memory>

namespace snakelab {

/// Only `champion` has a use for the limits. A `budget` of nodes outranks them.
std::unique_ptr<Bot> makeBot(BotKind kind, SearchLimits limits = {},
                             std::optional<int> budget = {});
/// Returns one line about how the bot plays.
Text describe(BotKind kind);

} // namespace snakelab
