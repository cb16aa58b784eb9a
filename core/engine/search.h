#pragma once

#include "core/engine/network.h"
#include "core/rules/position.h"
#include "core/rules/rules.h"

#include <chrono>

namespace snakelab {

/// How much one search may do.
struct SearchLimits {
    /// The turns that it may try. With neither this nor `time`, it gets `usualNodes`.
    std::optional<std::int64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    /// Only one thread with no `time` gives the same answer each time.
    int threads = 1;
};

/// Returns the nodes that take about 10 ms in this position.
std::int64_t usualNodes(const Position& position);

struct SearchResult {
    Direction best{};
    Score score = 0;
    /// The score of each direction. `scoreEveryMove` fills it in.
    std::array<Score, 4> scores{};
    /// The turns that it has looked ahead.
    int depth = 0;
    std::int64_t nodes = 0;
};

/// Both searches assume that the rivals see the snake's move before they choose theirs, and that no
/// new food appears. The snake must be alive, and the position must pass `validateForBots`.
SearchResult findBestMove(const Position& position, const Rules& rules, SnakeId you,
                          const SearchLimits& limits, const Weights& weights = tunedWeights);
SearchResult scoreEveryMove(const Position& position, const Rules& rules, SnakeId you,
                            const SearchLimits& limits, const Weights& weights = tunedWeights);

} // namespace snakelab
