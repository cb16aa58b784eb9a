#include "core/engine/tree_search.h"

#include "core/base/inlining.h"

#include <cmath>
#include <numeric>

namespace snakelab {

namespace {

constexpr int deepestTree = 40;
/// A tree of this size takes about 300 MB.
constexpr int mostTreeNodes = 1 << 21;

/// Returns the one figure by which a snake compares its moves. One without hope of winning still
/// wants to live.
float worthOf(Prospect prospect)
{
    return prospect.chance + 0.1F * prospect.survival;
}

/// Returns by how much a move must be worse than the best to be e times less likely.
float toleranceOf(bool mayErr, float best)
{
    return mayErr ? 0.05F + 0.15F * best : 0.004F + 0.03F * best;
}

/// Returns about e to the power of −x. Plain arithmetic gives the same result on every machine.
float decayOf(float x)
{
    float base = 1 + std::min(x, 12.0F) / 16;
    base *= base;
    base *= base;
    base *= base;
    return 1 / (base * base);
}

float chanceFrom(Score score)
{
    static const auto chances = [] {
        std::array<float, 2 * maxEstimate + 1> all{};
        for (Score each = -maxEstimate; each <= maxEstimate; ++each) {
            all[each + maxEstimate] = static_cast<float>(chanceOf(each));
        }
        return all;
    }();
    return chances[score + maxEstimate];
}

/// Returns the move of a snake that looks only one cell ahead.
Direction plainMoveOf(const SearchBoard& board, SnakeId id)
{
    return std::ranges::max(board.movesOf(id), {}, [&](Direction move) {
        const SearchBoard::Place next = board.neighbour(board.headOf(id), move);
        return board.exitsOf(next) + (board.hasFood(next) ? 2 : 0) - board.hazardCost(next);
    });
}

} // namespace

TreeSearch::TreeSearch(const Position& position, const Rules& rules, SnakeId you,
                       const Weights& weights, Dice dice, Purpose purpose)
    : m_board(position, rules, deepestTree), m_evaluation(m_board, weights), m_dice(dice),
      m_purpose(purpose), m_players(withNearestRivals(m_board, SnakeIds::only(you)))
{
    addNode({});
    m_nodes.front().isFinal = false;
}

void TreeSearch::grow(int count)
{
    for (; count > 0; --count) {
        visit(0, m_purpose == Purpose::Judging ? m_dice.below(m_players.size() + 1) : none);
    }
}

bool TreeSearch::isFull() const
{
    return std::ssize(m_nodes) >= mostTreeNodes;
}

Outlook TreeSearch::outlookOf(SnakeId id)
{
    int seat = 0;
    for (const SnakeId player : m_players) {
        seat += player < id ? 1 : 0;
    }
    weigh(m_nodes.front());
    const Options& options = m_forks.front().seats[seat];
    const std::array<Prospect, 4> prospects = prospectsOfOptions(m_forks.front())[seat];
    const float total = std::accumulate(options.favour.begin(),
                                        options.favour.begin() + options.moves.size(), 0.0F);
    Outlook outlook{m_nodes.front().prospects[seat]};
    for (int option = 0; option < options.moves.size(); ++option) {
        const auto move = static_cast<std::size_t>(options.moves[option]);
        outlook.moves[move] = prospects[option];
        outlook.likelihoods[move] = options.favour[option] / total;
    }
    return outlook;
}

void TreeSearch::visit(int node, int explorer)
{
    const int visits = ++m_nodes[node].visits;
    if (m_nodes[node].isFinal) {
        return;
    }
    if (m_nodes[node].fork == none) {
        m_nodes[node].fork = addFork(m_nodes[node]);
    }
    Fork& fork = m_forks[m_nodes[node].fork];
    SnakeArray<Direction> moves;
    PerSeat<std::uint8_t> taken{};
    int place = 0;
    int seat = 0;
    for (const SnakeId id : m_players) {
        Options& options = fork.seats[seat];
        const int option =
            seat == explorer ? m_dice.below(options.moves.size()) : chooseOption(options, visits);
        ++options.visits[option];
        moves[id] = options.moves[option];
        taken[seat++] = static_cast<std::uint8_t>(option);
        place = place * options.moves.size() + option;
    }
    for (const SnakeId id : m_board.living()) {
        moves[id] = m_players.contains(id) ? moves[id] : plainMoveOf(m_board, id);
    }
    const bool isDue = visits >= fork.nextWeighing;
    if (isDue) {
        fork.nextWeighing = visits + 1 + visits / 16;
    }
    place += fork.firstChild;

    m_board.play(moves);

    if (m_children[place] == none) {
        m_children[place] = addNode(taken);
    } else {
        visit(m_children[place], none);
    }
    m_board.undo();
    if (isDue) {
        weigh(m_nodes[node]);
    }
}

int TreeSearch::addNode(PerSeat<std::uint8_t> options)
{
    Node& node = m_nodes.emplace_back(Node{.options = options});
    const std::optional<Outcome> outcome = m_board.outcome();
    SnakeIds living;
    for (const SnakeId id : m_players) {
        living.insertIf(id, m_board.living().contains(id));
    }
    node.isFinal = outcome || living.isEmpty() || m_board.ply() == deepestTree;
    m_depth = std::max(m_depth, m_board.ply());
    if (!outcome && !living.isEmpty()) {
        m_evaluation.survey(living);
    }
    float total = 0;
    int seat = 0;
    for (const SnakeId id : m_players) {
        Prospect& prospect = node.prospects[seat++];
        if (winnerOf(outcome) == id) {
            prospect = {1, 1};
        } else if (m_board.hasDrawn(id, outcome)) {
            prospect = {1, 0};
        } else if (!outcome && living.contains(id)) {
            const Estimate estimate = m_evaluation.estimateFor(id);
            prospect = {chanceFrom(estimate.winning), chanceFrom(estimate.surviving)};
        }
        total += prospect.chance;
    }
    // One of the players will win, unless there are others or one is left alone with a goal to
    // reach.
    if (total > 1 || (living == m_board.living() && living.size() > 1 && !outcome)) {
        for (Prospect& prospect : node.prospects) {
            prospect.chance /= total;
        }
    }
    return static_cast<int>(m_nodes.size()) - 1;
}

int TreeSearch::addFork(const Node& node)
{
    Fork& fork = m_forks.emplace_back(
        Fork{.estimate = node.prospects, .firstChild = static_cast<int>(m_children.size())});
    int seat = 0;
    for (const SnakeId id : m_players) {
        Options& options = fork.seats[seat];
        if (m_board.living().contains(id)) {
            options.moves = m_board.movesOf(id);
        } else {
            options.moves.add({});
        }
        options.worth.fill(worthOf(node.prospects[seat++]));
        fork.childCount *= options.moves.size();
    }
    m_children.resize(m_children.size() + fork.childCount, none);
    return static_cast<int>(m_forks.size()) - 1;
}

int TreeSearch::chooseOption(const Options& options, int visits)
{
    if (options.moves.size() == 1) {
        return 0;
    }
    const float best =
        *std::max_element(options.worth.begin(), options.worth.begin() + options.moves.size());
    const float curiosity = 0.3F * (0.1F + best) * std::sqrt(static_cast<float>(visits));
    int chosen = 0;
    float highest = -1;
    // The random part keeps the seats from trying their moves in step with each other.
    int random = m_dice.below(1 << 28);
    for (int option = 0; option < options.moves.size(); ++option, random >>= 7) {
        const float urge =
            options.worth[option] + curiosity * static_cast<float>(64 + (random & 127)) /
                                        static_cast<float>(384 * (1 + options.visits[option]));
        chosen = urge > highest ? option : chosen;
        highest = std::max(highest, urge);
    }
    return chosen;
}

TreeSearch::PerSeat<std::array<Prospect, 4>> TreeSearch::prospectsOfOptions(const Fork& fork) const
{
    PerSeat<std::array<Prospect, 4>> totals{};
    PerSeat<std::array<float, 4>> weights{};
    for (const int index : std::span(m_children).subspan(fork.firstChild, fork.childCount)) {
        if (index == none) {
            continue;
        }
        const Node& child = m_nodes[index];
        PerSeat<float> favour{};
        for (int seat = 0; seat < seatCount; ++seat) {
            favour[seat] = fork.seats[seat].favour[child.options[seat]];
        }
        const auto trust = static_cast<float>(child.visits);
        for (int seat = 0; seat < seatCount; ++seat) {
            const float weight = trust * favour[seat ^ 1] * favour[seat ^ 2] * favour[seat ^ 3];
            totals[seat][child.options[seat]].add(child.prospects[seat], weight);
            weights[seat][child.options[seat]] += weight;
        }
    }
    for (int seat = 0; seat < seatCount; ++seat) {
        for (int option = 0; option < 4; ++option) {
            // The first estimate stands in for an option that has hardly been tried.
            const float prior = 0.25F / static_cast<float>(1 + fork.seats[seat].visits[option]);
            totals[seat][option].add(fork.estimate[seat], prior);
            totals[seat][option] = totals[seat][option] / (weights[seat][option] + prior);
        }
    }
    return totals;
}

SNAKELAB_FLATTEN void TreeSearch::weigh(Node& node)
{
    Fork& fork = m_forks[node.fork];
    const PerSeat<std::array<Prospect, 4>> prospects = prospectsOfOptions(fork);
    // Where snakes must guess, a full change of mind would only go round in circles.
    const float change = std::max(0.3F, 4 / static_cast<float>(2 + node.visits));
    for (int seat = 0; seat < seatCount; ++seat) {
        Options& options = fork.seats[seat];
        float best = 0;
        for (int option = 0; option < options.moves.size(); ++option) {
            options.worth[option] = worthOf(prospects[seat][option]);
            best = std::max(best, options.worth[option]);
        }
        const float strictness =
            1 / toleranceOf(m_purpose == Purpose::Judging && m_players.size() > 2, best);
        float most = 0;
        for (int option = 0; option < options.moves.size(); ++option) {
            options.favour[option] +=
                change *
                (decayOf((best - options.worth[option]) * strictness) - options.favour[option]);
            most = std::max(most, options.favour[option]);
        }
        for (int option = 0; option < options.moves.size(); ++option) {
            options.favour[option] /= most;
        }
    }

    float total = 1 / static_cast<float>(node.visits - 1);
    PerSeat<Prospect> sums{};
    for (int seat = 0; seat < seatCount; ++seat) {
        sums[seat].add(fork.estimate[seat], total);
    }
    for (const int index : std::span(m_children).subspan(fork.firstChild, fork.childCount)) {
        if (index == none) {
            continue;
        }
        const Node& child = m_nodes[index];
        auto weight = static_cast<float>(child.visits);
        for (int seat = 0; seat < seatCount; ++seat) {
            weight *= fork.seats[seat].favour[child.options[seat]];
        }
        for (int seat = 0; seat < seatCount; ++seat) {
            sums[seat].add(child.prospects[seat], weight);
        }
        total += weight;
    }
    for (int seat = 0; seat < seatCount; ++seat) {
        node.prospects[seat] = sums[seat] / total;
    }
}

} // namespace snakelab
