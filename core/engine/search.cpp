#include "core/engine/search.h"

#include "core/base/tasks.h"
#include "core/engine/alpha_beta.h"
#include "core/engine/prover.h"
#include "core/engine/tree_search.h"

namespace snakelab {

namespace {

/// Searches one turn deeper at a time, and keeps the result of the deepest search.
class Deepening {
public:
    Deepening(AlphaBeta& tree, const Choices& moves, Move planned = {})
        : m_tree(tree), m_moves(moves.begin(), moves.end()), m_planned(planned)
    {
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
                // A search leaves its mark on the next, so their order must not be the compiler's
                // choice.
                std::vector<Score> averages;
                averages.reserve(m_moves.size());
                for (const Direction move : m_moves) {
                    averages.push_back(m_tree.averageOf(move, depth));
                }
                const Direction best =
                    m_moves[std::ranges::max_element(averages) - averages.begin()];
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

    /// The planned move gets a head start, as long as nothing is decided.
    Score scoreWithPlan(Direction move, int depth, Score alpha, Score beta)
    {
        const Score headStart = move == m_planned ? scoreUnit / 4 : 0;
        const auto shifted = [](Score score, Score by) {
            return isDecisive(score) ? score : std::clamp(score + by, -maxEstimate, maxEstimate);
        };
        return shifted(
            m_tree.scoreOf(move, depth, shifted(alpha, -headStart),
                           std::max(shifted(alpha, -headStart) + 1, shifted(beta, -headStart))),
            headStart);
    }

    /// The best move so far is searched first, so an unfinished search can only improve on it.
    void improveBest(int depth)
    {
        Score best = -winScore;
        for (auto move = m_moves.begin(); move != m_moves.end(); ++move) {
            if (move != m_moves.begin()) {
                if (scoreWithPlan(*move, depth, best, best + 1) <= best || m_tree.isStopped()) {
                    continue;
                }
                m_result.best = *move;
            }
            const Score score = scoreWithPlan(*move, depth, best, winScore);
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
    Move m_planned;
    SearchResult m_result;
};

/// What one search may spend.
struct Budget {
    /// A search that serves several snakes gets more than one share.
    explicit Budget(const SearchTask& task, int shares = 1)
    {
        const SearchLimits& limits = task.limits;
        nodes = limits.nodes || !limits.time
                    ? shares * limits.nodes.value_or(usualNodes(task.position))
                    : INT64_MAX;
        if (limits.time) {
            deadline = std::chrono::steady_clock::now() + shares * *limits.time;
        }
    }

    std::int64_t nodes = 0;
    std::optional<std::chrono::steady_clock::time_point> deadline;
};

/// What the trees of all threads have found.
struct Forest {
    SnakeArray<Outlook> outlooks;
    std::int64_t nodes = 0;
    int depth = 0;
};

/// Each thread grows a tree of its own around `task.you`, and their outlooks are averaged.
Forest growTrees(const SearchTask& task, const Budget& budget, TreeSearch::Purpose purpose)
{
    constexpr int batch = 16;
    // Fewer nodes would leave some of the first turn untried, so only the clock stops it before.
    const std::int64_t wanted = std::max<std::int64_t>(budget.nodes / task.limits.threads, 128);
    const int threads = task.limits.threads;
    const auto share = 1 / static_cast<float>(threads);
    Forest forest;
    std::mutex mutex;
    std::atomic<bool> isOver = false;
    const auto grow = [&](int thread) {
        TreeSearch tree(task.position, task.rules, task.you, task.weights,
                        Dice(task.limits.variety.value_or(Seed()), task.position.turn,
                             Dice::Purpose::Bot, thread),
                        purpose);
        std::int64_t nodes = 0;
        do {
            tree.grow(batch);
            nodes += batch;
            if (thread == 0 && !reportProgress(task.progress, 0)) {
                isOver = true;
            }
        } while (nodes < wanted && !tree.isFull() && !isOver &&
                 (!budget.deadline || std::chrono::steady_clock::now() < *budget.deadline));
        const std::scoped_lock lock(mutex);
        for (const SnakeId id : tree.players()) {
            forest.outlooks[id].add(tree.outlookOf(id), share);
        }
        forest.nodes += nodes;
        forest.depth = std::max(forest.depth, tree.depth());
    };
    TaskGroup helpers;
    for (int helper = 1; helper < threads; ++helper) {
        helpers.start([&grow, helper] { grow(helper); });
    }
    grow(0);
    helpers.wait();
    return forest;
}

/// With variety it draws a move by its likelihood, so that a guess goes one way or the other.
Direction moveFrom(const Outlook& outlook, const SearchTask& task)
{
    const auto likelihoodOf = [&](Direction move) {
        return outlook.likelihoods[static_cast<std::size_t>(move)];
    };
    if (task.planned && likelihoodOf(*task.planned) > likelihoodOf(outlook.likeliestMove()) / 10) {
        return *task.planned;
    }
    if (task.limits.variety) {
        float drawn = static_cast<float>(Dice(*task.limits.variety, task.position.turn,
                                              Dice::Purpose::Start, indexOf(task.you))
                                             .below(1000)) /
                      1000;
        for (const Direction move : directions) {
            if ((drawn -= likelihoodOf(move)) < 0) {
                return move;
            }
        }
    }
    return outlook.likeliestMove();
}

SearchResult findBestMoveByTree(const SearchTask& task)
{
    const Forest forest = growTrees(task, Budget(task), TreeSearch::Purpose::Playing);
    const Outlook& outlook = forest.outlooks[task.you];
    const double chance = std::clamp(outlook.position.chance, 0.001F, 0.999F);
    return {.best = moveFrom(outlook, task),
            .score = static_cast<Score>(scoreUnit * std::log(chance / (1 - chance))),
            .depth = forest.depth,
            .nodes = forest.nodes};
}

/// Returns the moves that are not proved to lose a duel, or all if none is left. The prover sees
/// further than the search, and mostly takes no time at all.
Choices soundMoves(const SearchTask& task, const Choices& moves, const Budget& budget)
{
    const int turns = task.limits.proofTurns.value_or(proofTurnsWithRivals);
    if (turns == 0 || moves.size() == 1 || task.position.living().size() != 2 ||
        !isWonByOutliving(task.position, task.rules)) {
        return moves;
    }
    // It may try ten turns for each node of the search, or take a quarter of the time.
    std::int64_t tried = 0;
    Prover prover(task.position, task.rules, task.you, turns, [&](double) {
        tried += Prover::turnsPerReport;
        return tried / 10 < budget.nodes &&
               (!budget.deadline ||
                std::chrono::steady_clock::now() < *budget.deadline - *task.limits.time * 3 / 4);
    });
    Choices sound;
    for (const Direction move : moves) {
        if (prover.loses(move) != true) {
            sound.add(move);
        }
    }
    return sound.isEmpty() ? moves : sound;
}

/// Further threads search the same position, and help only by what they leave in the table.
SearchResult runSearch(const SearchTask& task, bool onlySoundMoves, const auto& search)
{
    const SearchLimits& limits = task.limits;
    const Budget budget(task);
    const auto [nodes, deadline] = budget;
    task.table.resize(limits.time ? std::min(nodes, usualNodes(task.position) *
                                                        limits.time->count() * limits.threads / 10)
                                  : nodes);
    AlphaBeta::Shared shared{task.table, nodes / limits.threads, deadline};

    AlphaBeta tree(task, shared, task.progress);
    const Choices moves = onlySoundMoves ? soundMoves(task, tree.moves(), budget) : tree.moves();
    std::atomic<std::int64_t> helpersNodes = 0;
    TaskGroup helpers;
    for (int helper = 1; helper < limits.threads; ++helper) {
        helpers.start([&, helper] {
            AlphaBeta own(task, shared);
            Deepening(own, moves).bestMove(false, 1 + helper % 3);
            helpersNodes += own.nodes();
        });
    }
    SearchResult result = search(Deepening(tree, moves, task.planned));
    shared.isOver = true;
    helpers.wait();
    result.nodes = tree.nodes() + helpersNodes;
    return result;
}

} // namespace

SearchResult findBestMove(const SearchTask& task)
{
    const int snakes = task.position.living().size();
    if (snakes > 2) {
        return findBestMoveByTree(task);
    }
    const SearchResult found =
        runSearch(task, true, [&](Deepening deepening) { return deepening.bestMove(snakes > 1); });
    // Alpha-beta would guess the same way every time.
    const bool mayBeGuess = snakes == 2 && found.score <= -winScore + proofTurnsWithRivals;
    return task.limits.variety && mayBeGuess ? findBestMoveByTree(task) : found;
}

SearchResult scoreEveryMove(const SearchTask& task)
{
    return runSearch(task, false, [](Deepening deepening) { return deepening.everyMove(); });
}

SnakeArray<Outlook> findOutlooks(const SearchTask& task)
{
    // Up to four snakes share one tree. Among more, each gets a tree with its neighbours.
    const SnakeIds living = task.position.living();
    SearchTask each = task;
    each.you = living.front();
    if (living.size() <= Flood::laneCount) {
        return growTrees(each, Budget(task, 2), TreeSearch::Purpose::Judging).outlooks;
    }
    SnakeArray<Outlook> outlooks;
    for (const SnakeId id : living) {
        each.you = id;
        outlooks[id] = growTrees(each, Budget(task), TreeSearch::Purpose::Judging).outlooks[id];
    }
    return outlooks;
}

} // namespace snakelab
