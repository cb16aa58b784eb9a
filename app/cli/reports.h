#pragma once

#include "core/replay/replay.h"
#include "core/rules/checks.h"

/// What `info`, `play` and `verify` print. Scripts read the JSON, so keys may only be added.
namespace snakelab {

/// Where a game is from: a file's name, and the game's number in it from 1.
struct Origin {
    std::string file;
    int game = 1;
};

std::string summaryJson(const Replay& replay, const Origin& origin);
std::string summaryText(const Replay& replay);
std::string violationsJson(const Replay& replay, const Origin& origin,
                           std::span<const Violation> violations);

} // namespace snakelab
