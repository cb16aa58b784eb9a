#include "core/engine/features.h"

#include "core/base/inlining.h"

#include <climits>

namespace snakelab {
namespace {

/// These two bring each feature to about the size of `Network::inputUnit`.
std::int16_t flagInput(bool holds)
{
    return holds ? Network::inputUnit : 0;
}

std::int16_t inputUpTo(int value, int limit)
{
    return static_cast<std::int16_t>(std::clamp(value, -limit, limit) *
                                     (Network::inputUnit / limit));
}

} // namespace

SnakeIds withNearestRivals(const SearchBoard& board, SnakeIds snakes)
{
    if (board.living().size() <= Flood::laneCount) {
        return board.living();
    }
    const SearchBoard::Place centre = board.headOf(snakes.front());
    while (snakes.size() < Flood::laneCount) {
        std::pair nearest(INT_MAX, SnakeId());
        for (const SnakeId id : board.living()) {
            if (!snakes.contains(id)) {
                nearest = std::min(nearest, {board.distance(centre, board.headOf(id)), id});
            }
        }
        snakes.insert(nearest.second);
    }
    return snakes;
}

Features::Features(const SearchBoard& board, CodePath path)
    : m_board(board), m_flood(board, path),
      m_cellWeight((2 * Network::inputUnit << 16) / std::min(board.blocked(), 625))
{
}

SNAKELAB_FLATTEN void Features::survey(SnakeIds snakes)
{
    m_surveyed = withNearestRivals(m_board, snakes);
    m_shares = m_flood.share(m_surveyed);
    m_boardInputs = describeBoard();
    int lane = 0;
    for (const SnakeId id : m_surveyed) {
        m_lanes[id] = lane;
        m_snakeInputs[lane++] = describeSnake(id);
    }
}

SNAKELAB_FLATTEN Network::Inputs Features::inputsFor(SnakeId you) const
{
    Network::Inputs inputs{};
    auto next = std::ranges::copy(m_boardInputs, inputs.begin()).out;
    next = std::ranges::copy(m_snakeInputs[laneOf(you)], next).out;

    // The nearest rival is told in full, and of the others only the first few inputs.
    constexpr int briefCount = 8;
    for (SnakeIds rivals = m_surveyed.without(you); !rivals.isEmpty();) {
        int nearest = INT_MAX;
        for (const SnakeId id : rivals) {
            nearest = std::min(nearest, m_board.distance(m_board.headOf(you), m_board.headOf(id)) *
                                                maxSnakes +
                                            indexOf(id));
        }
        const SnakeId rival = snakeId(nearest % maxSnakes);
        const SnakeInputs& described = m_snakeInputs[laneOf(rival)];
        next = std::ranges::copy(describePair(you, rival), next).out;
        next = rivals == m_surveyed.without(you) ? std::ranges::copy(described, next).out
                                                 : std::copy_n(described.begin(), briefCount, next);
        rivals.erase(rival);
    }
    return inputs;
}

std::int16_t Features::cellsInput(int cells) const
{
    return static_cast<std::int16_t>(std::min({cells, m_board.blocked(), 625}) * m_cellWeight >>
                                     16);
}

Features::BoardInputs Features::describeBoard() const
{
    const Rules& rules = m_board.rules();
    int food = 0;
    for (const std::uint64_t word : m_board.food()) {
        food += std::popcount(word);
    }
    const bool shrinks = rules.closesIn && rules.shrinkEvery > 0;
    return {flagInput(rules.growth == Growth::Constrictor),
            flagInput(rules.grid.wraps),
            flagInput(rules.goal > 0),
            flagInput(rules.hasHealth),
            inputUpTo(m_board.living().size() - m_surveyed.size(), 4),
            inputUpTo((m_board.blocked() - 11 * 11) / 2, 128),
            inputUpTo(food, 8),
            cellsInput(m_flood.hazardousCells()),
            flagInput(shrinks),
            inputUpTo(shrinks
                          ? std::max(0, 16 - rules.shrinkEvery + m_board.turn() % rules.shrinkEvery)
                          : 0,
                      16)};
}

Features::SnakeInputs Features::describeSnake(SnakeId id) const
{
    const Rules& rules = m_board.rules();
    const Flood::Share& share = shareOf(id);
    const SearchBoard::Place place = m_board.headOf(id);
    const Cell head = m_board.cellAt(place);
    const int length = m_board.snake(id).length();
    const int health = rules.hasHealth ? m_board.snake(id).health : maxHealth;
    const int toSide = rules.grid.wraps ? 5 : std::min<int>(head.x, rules.grid.width - 1 - head.x);
    const int toEnd = rules.grid.wraps ? 5 : std::min<int>(head.y, rules.grid.height - 1 - head.y);
    const int foodTurn = share.foodTurn == 0 ? 16 : share.foodTurn;
    const int hazardCost = std::max(m_board.hazardCost(place), 0);
    const int healthInShelter =
        health - hazardCost * (share.shelterTurn == 0 ? 6 : share.shelterTurn - 1);
    const int missing = rules.goal > 0 ? rules.startLength + rules.goal - length : 0;
    return {cellsInput(share.vacant),
            inputUpTo(share.cells, 16),
            inputUpTo(share.early[0], 4),
            flagInput(share.isTrapped),
            inputUpTo(share.food, 4),
            inputUpTo(foodTurn, 16),
            inputUpTo(health, 128),
            inputUpTo(missing, 16),
            cellsInput(share.awayFromEdge),
            cellsInput(share.hazardous),
            cellsInput(length),
            inputUpTo(share.cells - share.vacant, 32),
            inputUpTo(share.moves, 4),
            flagInput(share.early[0] == 0),
            inputUpTo(share.early[1], 16),
            inputUpTo(share.early[2], 64),
            inputUpTo(share.frontier, 16),
            inputUpTo(share.rim, 32),
            inputUpTo(std::abs(2 * share.dark - share.vacant), 8),
            inputUpTo(share.exitTurn == 0 ? 32 : share.exitTurn, 32),
            inputUpTo(std::max(0, 32 - health + foodTurn), 32),
            flagInput(hazardCost > 0),
            inputUpTo(std::max(0, 32 - healthInShelter), 64),
            flagInput(std::min(toSide, toEnd) == 0),
            inputUpTo(std::min(toSide, toEnd), 4),
            inputUpTo(std::max(toSide, toEnd), 4),
            inputUpTo(m_board.distance(place, m_board.tailOf(id)), 16),
            inputUpTo(rules.goal > 0 ? std::max(0, 5 - missing) : 0, 4)};
}

Features::PairInputs Features::describePair(SnakeId you, SnakeId rival) const
{
    const int lead = m_board.snake(you).length() - m_board.snake(rival).length();
    const int distance = m_board.distance(m_board.headOf(you), m_board.headOf(rival));
    const Cell own = m_board.cellAt(m_board.headOf(you));
    const Cell other = m_board.cellAt(m_board.headOf(rival));
    return {flagInput(true),
            inputUpTo(lead, 1),
            inputUpTo(lead, 4),
            inputUpTo(lead, 16),
            flagInput(lead == 0),
            inputUpTo(distance, 16),
            flagInput(distance % 2 == 0),
            flagInput(distance == 2),
            inputUpTo(std::min(std::abs(own.x - other.x), std::abs(own.y - other.y)), 4),
            inputUpTo(shareOf(you).vacant - shareOf(rival).vacant, 8)};
}

} // namespace snakelab
