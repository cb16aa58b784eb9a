#pragma once

#include "core/engine/engine.h"

namespace snakelab {

/// One question to the search. It assumes that the rivals see the snake's move before they choose
/// theirs, and that no new food appears.
struct SearchTask {
    const Position& position;
    const Rules& rules;
    SnakeId you;
    const SearchLimits& limits;
    const Weights& weights;
    TranspositionTable& table;
    Progress progress;
};

SearchResult findBestMove(const SearchTask& task);
SearchResult scoreEveryMove(const SearchTask& task);

} // namespace snakelab
