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

/// `{state, expected}` for this request.
std::string positionTestJson(const std::string& request, std::span<const Direction> expected);

/// The tests in a file: one object, several, or a list of them. There is at least one.
Result<std::vector<PositionTest>> readPositionTests(std::string bytes);

} // namespace snakelab
