#include "core/engine/alpha_beta.h"

#include "core/rules/dice.h"

#include <climits>

namespace snakelab {

namespace {

/// It is a little less than even, because a draw is no win.
constexpr Score drawScore = -scoreUnit / 4;

/// The table counts the turns to a win from the position itself, and a search from where it began.
Score withEndNearerBy(int turns, Score score)
{
    if (!isDecisive(score)) {
        return score;
    }
    return score + (score > 0 ? turns : -turns);
}

} // namespace

AlphaBeta::AlphaBeta(const SearchTask& task, Shared& shared, Progress progress)
    : m_board(task.position, task.rules, maxDepth), m_evaluation(m_board, task.weights),
      m_you(task.you), m_salt(mix(indexOf(m_you), m_board.firstLengthOf(m_you))),
      m_variety(task.limits.variety), m_shared(shared), m_progress(std::move(progress)),
      m_history(static_cast<std::size_t>(task.position.grid.area()) * 8)
{
}

Score AlphaBeta::choose(SnakeId chooser, std::uint64_t hash, int depth, Score alpha, Score beta,
                        const auto& scoreMove)
{
    using Bound = TranspositionTable::Bound;
    hash ^= m_salt;
    auto known = m_shared.table.find(hash);
    if (known) {
        known->score = withEndNearerBy(-m_board.ply(), known->score);
    }
    if (known && known->depth >= depth &&
        (known->bound == Bound::Exact ||
         (known->bound == Bound::Lower ? known->score >= beta : known->score <= alpha))) {
        return known->score;
    }
    struct Option {
        Direction move;
        int rank;
    };
    std::array<Option, 4> options{};
    std::size_t count = 0;
    for (const Direction move : m_board.movesOf(chooser)) {
        options[count++] = {move, known && static_cast<int>(move) == known->choice
                                      ? INT_MAX
                                      : historyOf(chooser, move)};
    }
    const std::span list = std::span(options).first(count);

    Score best = -winScore;
    Direction bestMove = list.front().move;
    for (auto option = list.begin(); option != list.end() && best < beta; ++option) {
        std::iter_swap(option, std::ranges::max_element(option, list.end(), {}, &Option::rank));
        const Score floor = std::max(alpha, best);
        // A later option is seldom the best, so it is first only asked whether it is better at all,
        // and with less depth.
        Score score = floor + 1;
        const bool isLater = option != list.begin();
        if (isLater && depth >= 3) {
            score = scoreMove(option->move, depth - (depth >= 6 ? 2 : 1), floor, floor + 1);
        }
        if (isLater && score > floor && beta > floor + 1) {
            score = scoreMove(option->move, depth, floor, floor + 1);
        }
        if (score > floor) {
            score = scoreMove(option->move, depth, floor, beta);
        }
        if (m_isStopped) {
            return 0;
        }
        if (score > best) {
            best = score;
            bestMove = option->move;
        }
    }
    if (best > alpha && count > 1) {
        int& history = historyOf(chooser, bestMove);
        history = std::min(history + depth * depth, INT_MAX / 2);
    }
    const Bound ifBetter = best >= beta ? Bound::Lower : Bound::Exact;
    const Bound bound = best > alpha ? ifBetter : Bound::Upper;
    m_shared.table.store(
        hash, {withEndNearerBy(m_board.ply(), best), depth,
               static_cast<int>(bound == Bound::Upper ? list.front().move : bestMove), bound});
    return best;
}

Score AlphaBeta::estimate()
{
    m_evaluation.survey(SnakeIds::only(m_you));
    const Score score = m_evaluation.estimateFor(m_you).winning;
    // Less than a percent is enough to choose differently among moves that are about as good.
    const std::uint64_t whim =
        m_variety ? mix(m_board.hash(), static_cast<std::uint64_t>(*m_variety)) % 8 : 0;
    return std::min(score + static_cast<Score>(whim), maxEstimate);
}

Score AlphaBeta::scorePosition(int depth, Score alpha, Score beta)
{
    if (depth <= 0) {
        return estimate();
    }
    return choose(m_you, m_board.hash(), depth, alpha, beta,
                  [this](Direction move, int left, Score low, Score high) {
                      return scoreOf(move, left, low, high);
                  });
}

Score AlphaBeta::scoreOf(Direction move, int depth, Score alpha, Score beta)
{
    SnakeArray<Direction> moves;
    moves[m_you] = move;
    if (m_board.living().size() == 1) {
        return scoreAfter(moves, depth - 1, alpha, beta);
    }
    const SnakeId rival = m_board.living().without(m_you).front();
    return -choose(rival, mix(m_board.hash(), static_cast<std::uint64_t>(move)), depth, -beta,
                   -alpha, [&](Direction reply, int left, Score low, Score high) {
                       moves[rival] = reply;
                       return -scoreAfter(moves, left - 1, -high, -low);
                   });
}

Score AlphaBeta::averageOf(Direction move, int depth)
{
    SnakeArray<Direction> moves;
    moves[m_you] = move;
    const SnakeId rival = m_board.living().without(m_you).front();
    const Choices replies = m_board.movesOf(rival);
    Score total = 0;
    for (const Direction reply : replies) {
        moves[rival] = reply;
        const Score score = scoreAfter(moves, depth - 1, -winScore, winScore);
        // Of two losses the later is better, since the rival may still go wrong.
        constexpr Score limit = 2 * scoreUnit;
        total += score < -maxEstimate ? -limit - 2 * maxDepth + 4 * (score + winScore)
                                      : std::clamp(score, -limit / 2, limit);
    }
    return total / replies.size();
}

Score AlphaBeta::scoreAfter(const SnakeArray<Direction>& moves, int depth, Score alpha, Score beta)
{
    if (++m_nodes >= m_nextCheck) {
        checkLimits();
    }
    m_board.play(moves);
    const Score win = winScore - m_board.ply();
    const std::optional<Outcome> outcome = m_board.outcome();
    Score score = -win;
    if (m_board.hasDrawn(m_you, outcome)) {
        score = drawScore;
    } else if (outcome && outcome->winner == m_you) {
        score = win;
    } else if (!outcome && m_board.living().contains(m_you)) {
        score = scorePosition(depth, alpha, beta);
    }
    m_board.undo();
    return score;
}

int& AlphaBeta::historyOf(SnakeId id, Direction move)
{
    return m_history[m_board.headOf(id) * 8 + (id == m_you ? 0 : 4) + static_cast<int>(move)];
}

void AlphaBeta::checkLimits()
{
    m_isStopped = m_nodes >= m_shared.nodes || !reportProgress(m_progress, 0) ||
                  m_shared.isOver.load(std::memory_order_relaxed) ||
                  (m_shared.deadline && std::chrono::steady_clock::now() >= *m_shared.deadline);
    // On a large board a single node takes longer than a look at the clock.
    m_nextCheck = std::min(m_nodes + 1 + (m_shared.deadline ? 4096 : 131'072) / m_board.blocked(),
                           m_shared.nodes);
}

} // namespace snakelab
