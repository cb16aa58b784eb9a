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
      m_you(task.you), m_salt(mix(indexOf(m_you), m_board.firstLengthOf(m_you))), m_shared(shared),
      m_progress(std::move(progress)),
      m_history(static_cast<std::size_t>(task.position.grid.area()) * 8)
{
}

Score AlphaBeta::choose(std::uint64_t hash, int depth, Score alpha, Score beta,
                        const auto& listOptions, const auto& scoreOption)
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
    Options options = listOptions();
    const std::span<Option> list(options.all.data(), options.count);
    for (Option& option : list) {
        option.rank = known && option.code() == known->choice ? INT_MAX : option.rank;
    }

    Score best = -winScore;
    Option bestOption = list.front();
    for (auto option = list.begin(); option != list.end() && best < beta; ++option) {
        std::iter_swap(option, std::ranges::max_element(option, list.end(), {}, &Option::rank));
        const Score floor = std::max(alpha, best);
        // A later option is seldom the best, so it is first only asked whether it is better at all,
        // and with less depth.
        Score score = floor + 1;
        const bool isLater = option != list.begin();
        if (isLater && depth >= 3) {
            score = scoreOption(*option, depth - (depth >= 6 ? 2 : 1), floor, floor + 1);
        }
        if (isLater && score > floor && beta > floor + 1) {
            score = scoreOption(*option, depth, floor, floor + 1);
        }
        if (score > floor) {
            score = scoreOption(*option, depth, floor, beta);
        }
        if (m_isStopped) {
            return 0;
        }
        if (score > best) {
            best = score;
            bestOption = *option;
        }
    }
    if (best > alpha && options.count > 1) {
        int& history = historyOf(bestOption.snake, bestOption.move);
        history = std::min(history + depth * depth, INT_MAX / 2);
    }
    const Bound ifBetter = best >= beta ? Bound::Lower : Bound::Exact;
    const Bound bound = best > alpha ? ifBetter : Bound::Upper;
    m_shared.table.store(hash,
                         {withEndNearerBy(m_board.ply(), best), depth,
                          bound == Bound::Upper ? list.front().code() : bestOption.code(), bound});
    return best;
}

Score AlphaBeta::scorePosition(int depth, Score alpha, Score beta)
{
    if (depth <= 0) {
        return m_evaluation.scoreFor(m_you);
    }
    return choose(
        m_board.hash(), depth, alpha, beta,
        [this] {
            Options options;
            for (const Direction move : movesOf(m_you)) {
                addOption(options, m_you, move);
            }
            return options;
        },
        [this](const Option& option, int left, Score low, Score high) {
            return scoreOf(option.move, left, low, high);
        });
}

Score AlphaBeta::scoreOf(Direction move, int depth, Score alpha, Score beta)
{
    SnakeArray<Direction> moves;
    moves[m_you] = move;
    if (m_board.living().size() == 1) {
        return scoreAfter(moves, depth - 1, alpha, beta);
    }
    return -choose(
        mix(m_board.hash(), static_cast<std::uint64_t>(move)), depth, -beta, -alpha,
        [&] { return listReplies(moves, depth); },
        [&](const Option& reply, int left, Score low, Score high) {
            SnakeArray<Direction> played = moves;
            played[reply.snake] = reply.move;
            return -scoreAfter(played, left - 1, -high, -low);
        });
}

Score AlphaBeta::averageOf(Direction move, int depth)
{
    SnakeArray<Direction> moves;
    moves[m_you] = move;
    const Options replies = listReplies(moves, depth);
    Score total = 0;
    for (const Option& reply : std::span(replies.all).first(replies.count)) {
        SnakeArray<Direction> played = moves;
        played[reply.snake] = reply.move;
        const Score score = scoreAfter(played, depth - 1, -winScore, winScore);
        // Of two losses the later is better, since the rival may still go wrong.
        constexpr Score limit = 2 * scoreUnit;
        total += score < -maxEstimate ? -limit - 2 * maxDepth + 4 * (score + winScore)
                                      : std::clamp(score, -limit / 2, limit);
    }
    return total / replies.count;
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

Choices AlphaBeta::movesOf(SnakeId id) const
{
    Choices choices;
    for (const Direction move : directions) {
        if (!m_board.isSureToCrash(m_board.neighbour(m_board.headOf(id), move))) {
            choices.add(move);
        }
    }
    if (choices.isEmpty()) {
        choices.add(Direction::Up);
    }
    return choices;
}

void AlphaBeta::addOption(Options& options, SnakeId id, Direction move)
{
    options.all[options.count++] = {id, move, historyOf(id, move)};
}

AlphaBeta::Options AlphaBeta::listReplies(SnakeArray<Direction>& moves, int depth)
{
    Options replies;
    SnakeIds rivals = m_board.living().without(m_you);
    if (rivals.size() == 1) {
        for (const Direction move : movesOf(rivals.front())) {
            addOption(replies, rivals.front(), move);
        }
        return replies;
    }
    // Rivals do not conspire: one of the nearest does its worst, and the others mind their own
    // business.
    for (const SnakeId id : rivals) {
        moves[id] = likeliestMove(id);
    }
    const auto distanceTo = [this](SnakeId id) {
        return m_board.distance(m_board.headOf(m_you), m_board.headOf(id));
    };
    for (int chosen = 0; chosen < 3 && !rivals.isEmpty(); ++chosen) {
        SnakeId nearest = rivals.front();
        for (const SnakeId id : rivals) {
            nearest = distanceTo(id) < distanceTo(nearest) ? id : nearest;
        }
        if (chosen > 0 && distanceTo(nearest) > 2 * depth) {
            break;
        }
        rivals.erase(nearest);
        for (const Direction move : movesOf(nearest)) {
            if (chosen == 0 || move != moves[nearest]) {
                addOption(replies, nearest, move);
            }
        }
    }
    return replies;
}

Direction AlphaBeta::likeliestMove(SnakeId id) const
{
    return std::ranges::max(movesOf(id), {}, [&](Direction move) {
        const SearchBoard::Place next = m_board.neighbour(m_board.headOf(id), move);
        int rating = m_board.exitsOf(next) + (m_board.hasFood(next) ? 2 : 0);
        for (const SnakeId other : m_board.living().without(id)) {
            if (m_board.distance(next, m_board.headOf(other)) == 1 &&
                m_board.snake(other).length() >= m_board.snake(id).length()) {
                rating -= 4;
            }
        }
        return rating;
    });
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
