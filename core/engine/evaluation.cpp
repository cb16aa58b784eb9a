#include "core/engine/evaluation.h"

#include <climits>

namespace snakelab {

Evaluation::Evaluation(const SearchBoard& board, const Weights& weights)
    : m_board(board), m_weights(weights), m_flood(board),
      m_cellWeight((2 * Network::inputUnit << 16) / std::min(board.blocked(), 625))
{
}

Score Evaluation::scoreFor(SnakeId you)
{
    const int snakes = m_board.living().size();
    if (snakes == 1) {
        return scoreAlone(you);
    }
    const Rules& rules = m_board.rules();
    const int meals = rules.growth == Growth::Constrictor
                          ? 0
                          : m_board.snake(you).length() - m_board.firstLengthOf(you);
    const bool isRoomy = rules.grid.wraps || rules.grid.area() > 11 * 11 || rules.goal > 0;
    const Score inDuel = isRoomy ? m_weights.roomyMealValue : 0;
    const Score mealValue = snakes > 2 ? m_weights.crowdMealValue : inDuel;
    const Network& network = snakes > 2 ? m_weights.crowd : m_weights.duel;
    return std::min(network.score(featuresFor(you)) + mealValue * meals, maxEstimate);
}

Network::Inputs Evaluation::featuresFor(SnakeId you)
{
    const Rules& rules = m_board.rules();
    const auto distanceTo = [&](SnakeId id) {
        return m_board.distance(m_board.headOf(you), m_board.headOf(id));
    };
    const auto lengthOf = [&](SnakeId id) { return m_board.snake(id).length(); };

    // The nearest rival is looked at as closely as the snake itself, and the others as a group.
    const SnakeIds rivals = m_board.living().without(you);
    SnakeId rival = rivals.front();
    for (const SnakeId id : rivals.without(rival)) {
        rival = distanceTo(id) < distanceTo(rival) ? id : rival;
    }
    Flood::Party others{rivals.without(rival)};
    int distanceToOthers = INT_MAX;
    for (const SnakeId id : others.snakes) {
        others.length = std::max(others.length, lengthOf(id));
        distanceToOthers = std::min(distanceToOthers, distanceTo(id));
    }
    const std::array<Flood::Party, 3> parties{
        {{SnakeIds::only(you), lengthOf(you)}, {SnakeIds::only(rival), lengthOf(rival)}, others}};
    const Flood::Shares shares =
        m_flood.share(std::span(parties).first(others.snakes.isEmpty() ? 2 : 3));

    // The factors bring each feature to about the size of `Network::inputUnit`.
    Network::Inputs inputs{};
    std::size_t count = 0;
    const auto add = [&](int value) { inputs[count++] = static_cast<std::int16_t>(value); };
    const auto addFlag = [&](bool holds) { add(holds ? Network::inputUnit : 0); };
    const auto addUpTo = [&](int value, int limit) {
        add(std::clamp(value, -limit, limit) * Network::inputUnit / limit);
    };
    const auto addCells = [&](int cells) { add(std::min(cells, 625) * m_cellWeight >> 16); };
    const auto addSnake = [&](SnakeId id, const Flood::Share& share) {
        const SearchBoard::Place place = m_board.headOf(id);
        const Cell head = m_board.cellAt(place);
        const int health = rules.hasHealth ? m_board.snake(id).health : maxHealth;
        const int toSide =
            rules.grid.wraps ? 5 : std::min<int>(head.x, rules.grid.width - 1 - head.x);
        const int toEnd =
            rules.grid.wraps ? 5 : std::min<int>(head.y, rules.grid.height - 1 - head.y);
        addCells(share.vacant);
        addCells(share.awayFromEdge);
        addCells(share.hazardous);
        addCells(lengthOf(id));
        addUpTo(share.cells - share.vacant, 32);
        addUpTo(share.cells, 16);
        addUpTo(share.early[0], 4);
        addUpTo(share.early[1], 16);
        addUpTo(share.early[2], 64);
        addUpTo(std::abs(2 * share.dark - share.vacant), 8);
        addUpTo(share.exitTurn == 0 ? 32 : share.exitTurn, 32);
        addFlag(share.isTrapped);
        addUpTo(share.food, 4);
        addUpTo(share.foodTurn == 0 ? 16 : share.foodTurn, 16);
        addUpTo(health, 128);
        addUpTo(std::max(0, 32 - health + (share.foodTurn == 0 ? 16 : share.foodTurn)), 32);
        addFlag(m_board.hazardCost(place) > 0);
        addUpTo(std::min(toSide, toEnd), 4);
        addUpTo(std::max(toSide, toEnd), 4);
        addUpTo(m_board.distance(place, m_board.tailOf(id)), 16);
    };
    addSnake(you, shares[0]);
    addSnake(rival, shares[1]);

    const int lead = lengthOf(you) - lengthOf(rival);
    addFlag(true);
    addUpTo(lead, 1);
    addUpTo(lead, 4);
    addUpTo(lead, 16);
    addUpTo(distanceTo(rival), 16);
    addFlag(distanceTo(rival) % 2 == 0);
    addFlag(distanceTo(rival) == 2);
    addUpTo(shares[0].vacant - shares[1].vacant, 8);
    addFlag(rules.growth == Growth::Constrictor);
    addFlag(rules.grid.wraps);
    if (!others.snakes.isEmpty()) {
        addUpTo(others.snakes.size() - 1, 2);
        addUpTo(lengthOf(you) - others.length, 2);
        addUpTo(lengthOf(you) - others.length, 8);
        addUpTo(distanceToOthers, 16);
        addCells(shares[2].vacant);
        addUpTo(shares[2].food, 4);
    }
    return inputs;
}

Score Evaluation::scoreAlone(SnakeId you)
{
    const SearchBoard::SnakeState& snake = m_board.snake(you);
    const Flood::Party party{SnakeIds::only(you), snake.length()};
    const Flood::Share share = m_flood.share({&party, 1})[0];
    const int vacant = std::max(1, m_board.blocked() - snake.length());
    if (share.isTrapped && share.vacant < vacant) {
        return -3 * scoreUnit + 8 * share.cells;
    }
    const int foodTurn = share.foodTurn == 0 ? 40 : share.foodTurn;
    const bool starves = m_board.rules().hasHealth && snake.health < std::min(foodTurn, 20);
    const int meals = snake.length() - m_board.firstLengthOf(you);
    return (starves ? 0 : 3 * scoreUnit) +
           (share.exitTurn > 0 ? scoreUnit : scoreUnit * share.vacant / vacant) +
           48 * std::min(meals, 8) - foodTurn;
}

} // namespace snakelab
