#pragma once

#include "core/rules/dice.h"
#include "core/rules/position.h"

#include <chrono>

namespace snakelab {

/// How much the engine may do for one snake in one position.
struct SearchLimits {
    /// The positions that it may look at. With neither this nor `time`, it gets `usualNodes`.
    std::optional<std::int64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    /// Only one thread with no `time` gives the same answer each time.
    int threads = 1;
    /// How many turns ahead moves are proved. If it is not set, that is `usualProofTurns`.
    std::optional<int> proofTurns;
    /// Each seed gives other play, which is as strong.
    std::optional<Seed> variety;
};

/// Returns the nodes that take about 10 ms in this position.
inline std::int64_t usualNodes(const Position& position)
{
    const int words = position.grid.area() / 64 + 1;
    const int snakes = position.living().size();
    return (snakes <= 2 ? 80'000 : 80'000 / std::max(4, snakes)) / (2 + words);
}

} // namespace snakelab
