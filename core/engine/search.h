#pragma once

#include "core/engine/engine.h"
#include "core/engine/prospect.h"

namespace snakelab {

/// One question to the search. It assumes that no new food appears.
struct SearchTask {
    const Position& position;
    const Rules& rules;
    SnakeId you;
    const SearchLimits& limits;
    const Weights& weights;
    TranspositionTable& table;
    Progress progress;
    /// See `Engine::bestMove`.
    Move planned;
};

/// A duel and a snake alone are searched by `AlphaBeta`, and more snakes by `TreeSearch`.
SearchResult findBestMove(const SearchTask& task);
/// This is for a duel or a snake alone.
SearchResult scoreEveryMove(const SearchTask& task);

/// Returns the outlook of every living snake, of which there must be several. The task's `you`
/// does not matter, and a search that serves several snakes gets twice its limits.
SnakeArray<Outlook> findOutlooks(const SearchTask& task);

} // namespace snakelab
