#pragma once

#include "core/rules/position.h"

#include <chrono>

namespace snakelab {

/// How much the engine may do for one snake in one position.
struct SearchLimits {
    /// The turns that it may try. With neither this nor `time`, it gets `usualNodes`.
    std::optional<std::int64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    /// Only one thread with no `time` gives the same answer each time.
    int threads = 1;
    /// How many turns ahead moves are proved. If it is not set, that is `usualProofTurns`.
    std::optional<int> proofTurns;
};

/// Returns the nodes that take about 10 ms in this position.
inline std::int64_t usualNodes(const Position& position)
{
    const int words = position.grid.area() / 64 + 1;
    return 20'000 * 8 / ((2 + words) * std::max(2, position.living().size()));
}

} // namespace snakelab
