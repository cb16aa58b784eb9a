#pragma once

#include "core/bots/danger.h"
#include "core/engine/evaluation.h"
#include "core/engine/search.h"
#include "core/engine/transposition_table.h"

#include <chrono>

namespace snakelab {

/// One thread's walk through the turns of a duel, or of a snake alone. The snake chooses its move,
/// and then its rival, who has seen it, chooses a reply.
class AlphaBeta {
public:
    static constexpr int maxDepth = 60;

    /// What all threads of a search have in common.
    struct Shared {
        TranspositionTable& table;
        /// Each thread may try this many turns.
        std::int64_t nodes;
        std::optional<std::chrono::steady_clock::time_point> deadline;
        std::atomic<bool> isOver = false;
    };

    AlphaBeta(const SearchTask& task, Shared& shared, Progress progress = {});

    /// Returns the snake's moves that are not sure to crash, or one move if all are.
    Choices moves() const { return m_board.movesOf(m_you); }
    /// Returns the score of a move against the best reply. A score outside the window from `alpha`
    /// to `beta` is only a bound.
    Score scoreOf(Direction move, int depth, Score alpha, Score beta);
    /// Returns how well a move does on average against all replies, in no particular unit.
    Score averageOf(Direction move, int depth);

    /// The limits count only from this call on, so that a first look is always finished.
    void obeyLimits() { m_nextCheck = m_nodes; }
    /// Once this is true, scores mean nothing.
    bool isStopped() const { return m_isStopped; }
    std::int64_t nodes() const { return m_nodes; }

private:
    Score scorePosition(int depth, Score alpha, Score beta);
    Score scoreAfter(const SnakeArray<Direction>& moves, int depth, Score alpha, Score beta);
    /// The part that both sides' choices share. The window and all scores are the chooser's own.
    Score choose(SnakeId chooser, std::uint64_t hash, int depth, Score alpha, Score beta,
                 const auto& scoreMove);
    Score estimate();
    int& historyOf(SnakeId id, Direction move);
    void checkLimits();

    SearchBoard m_board;
    Evaluation m_evaluation;
    SnakeId m_you;
    /// It keeps the scores of other snakes and other searches apart in the table.
    std::uint64_t m_salt;
    std::optional<Seed> m_variety;
    Shared& m_shared;
    Progress m_progress;
    /// How often a move from a place has been the best, for the snake and for its rival.
    std::vector<int> m_history;
    std::int64_t m_nodes = 0;
    std::int64_t m_nextCheck = INT64_MAX;
    bool m_isStopped = false;
};

} // namespace snakelab
