#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// A `/move` request, and the moves that a snake may answer it with.
struct PositionTest {
    std::string request;
    std::vector<Direction> expected;
    /// The one that the request states.
    std::chrono::milliseconds timeout = defaultTimeout;
};

/// A test of what `you` should do in this position. It names the game and the turn for its reader.
std::string positionTestJson(const Replay& replay, const Position& position, SnakeId you,
                             std::span<const Direction> expected, const std::string& gameName);

/// The tests in a file: one object, several, or a list of them. There is at least one.
Result<std::vector<PositionTest>> readPositionTests(std::string bytes);

} // namespace snakelab
