#include "core/engine/search.h"

#include "core/base/tasks.h"
#include "core/engine/alpha_beta.h"

namespace snakelab {

namespace {

/// Searches one turn deeper at a time, and keeps the result of the deepest search.
class Deepening {
public:
    explicit Deepening(AlphaBeta& tree) : m_tree(tree)
    {
        std::ranges::copy(tree.moves(), std::back_inserter(m_moves));
        m_result.best = m_moves.front();
        m_result.scores.fill(1 - winScore);
    }

    SearchResult bestMove(bool hasRivals, int firstDepth = 1)
    {
        deepen(firstDepth, [this](int depth) {
            improveBest(depth);
            return m_moves.size() > 1 && !isDecisive(m_result.score);
        });
        if (hasRivals && m_moves.size() > 1 && m_result.score <= -winScore + proofTurnsWithRivals) {
            // Every move loses to some reply, but the rivals cannot see which one is played.
            // A loss that is further away needs too much of them to be worth a gamble now.
            deepen(m_result.depth, [this](int depth) {
                const Direction best = std::ranges::max(
                    m_moves, {}, [&](Direction move) { return m_tree.averageOf(move, depth); });
                m_result.best = m_tree.isStopped() ? m_result.best : best;
                return depth < m_result.depth + 2;
            });
        }
        return m_result;
    }

    SearchResult everyMove()
    {
        deepen(1, [this](int depth) {
            auto scores = m_result.scores;
            const auto scoreOf = [&scores](Direction move) -> Score& {
                return scores[static_cast<std::size_t>(move)];
            };
            for (const Direction move : m_moves) {
                scoreOf(move) = m_tree.scoreOf(move, depth, -winScore, winScore);
            }
            if (!m_tree.isStopped()) {
                const Direction best = std::ranges::max(m_moves, {}, scoreOf);
                m_result = {best, scoreOf(best), scores, depth};
            }
            return !std::ranges::all_of(scores, isDecisive);
        });
        return m_result;
    }

private:
    /// `searchTo` returns whether it is worth going deeper.
    void deepen(int firstDepth, const auto& searchTo)
    {
        for (int depth = firstDepth;
             depth <= AlphaBeta::maxDepth && !m_tree.isStopped() && searchTo(depth); ++depth) {
            m_tree.obeyLimits();
        }
    }

    /// The best move so far is searched first, so an unfinished search can only improve on it.
    void improveBest(int depth)
    {
        Score best = -winScore;
        for (auto move = m_moves.begin(); move != m_moves.end(); ++move) {
            if (move != m_moves.begin()) {
                if (m_tree.scoreOf(*move, depth, best, best + 1) <= best || m_tree.isStopped()) {
                    continue;
                }
                m_result.best = *move;
            }
            const Score score = m_tree.scoreOf(*move, depth, best, winScore);
            if (m_tree.isStopped()) {
                return;
            }
            m_result.score = best = std::max(best, score);
            m_result.depth = depth;
            std::rotate(m_moves.begin(), move, move + 1);
        }
    }

    AlphaBeta& m_tree;
    std::vector<Direction> m_moves;
    SearchResult m_result;
};

/// Further threads search the same position, and help only by what they leave in the table.
SearchResult runSearch(const SearchTask& task, const auto& search)
{
    const SearchLimits& limits = task.limits;
    const std::int64_t usual = usualNodes(task.position);
    const std::int64_t nodes = limits.nodes.value_or(limits.time ? INT64_MAX : usual);
    const auto deadline =
        limits.time ? std::optional(std::chrono::steady_clock::now() + *limits.time) : std::nullopt;
    const std::int64_t expected =
        limits.time ? std::min(nodes, usual * limits.time->count() * limits.threads / 10) : nodes;
    task.table.resize(expected);
    AlphaBeta::Shared shared{task.table, nodes / limits.threads, deadline};

    std::atomic<std::int64_t> helpersNodes = 0;
    TaskGroup helpers;
    for (int helper = 1; helper < limits.threads; ++helper) {
        helpers.start([&, helper] {
            AlphaBeta tree(task, shared);
            Deepening(tree).bestMove(false, 1 + helper % 3);
            helpersNodes += tree.nodes();
        });
    }
    AlphaBeta tree(task, shared, task.progress);
    SearchResult result = search(Deepening(tree));
    shared.isOver = true;
    helpers.wait();
    result.nodes = tree.nodes() + helpersNodes;
    return result;
}

} // namespace

SearchResult findBestMove(const SearchTask& task)
{
    return runSearch(task, [&](Deepening deepening) {
        return deepening.bestMove(task.position.living().size() > 1);
    });
}

SearchResult scoreEveryMove(const SearchTask& task)
{
    return runSearch(task, [](Deepening deepening) { return deepening.everyMove(); });
}

} // namespace snakelab
