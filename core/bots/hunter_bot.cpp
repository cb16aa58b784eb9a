#include "core/bots/hunter_bot.h"

#include "core/bots/careful_bot.h"
#include "core/rules/step.h"

namespace snakelab {

namespace {

constexpr int deepestPly = 12;
/// Positions times cells for one move, so that a move takes about as long on any board.
constexpr int cellBudget = 60'000;
constexpr int cellsRated = 1500;
constexpr int winRating = 1'000'000;

SnakeId nearestRival(const Position& position, SnakeId you)
{
    const SnakeIds rivals = position.living().without(you);
    const auto distanceTo = [&](SnakeId id) {
        return position.grid.distance(position.snakes[you].body.head(),
                                      position.snakes[id].body.head());
    };
    SnakeId nearest = rivals.front();
    for (const SnakeId rival : rivals) {
        nearest = distanceTo(rival) < distanceTo(nearest) ? rival : nearest;
    }
    return nearest;
}

Choices movesToTry(const Position& position, const Rules& rules, SnakeId id)
{
    Choices choices = safeMoves(position, rules, id);
    if (choices.isEmpty()) {
        choices.add(position.snakes[id].heading);
    }
    return choices;
}

} // namespace

Direction HunterBot::choose(const Situation& situation)
{
    const Position& position = situation.position;
    if (position.living().size() < 2) {
        return m_alone.choose(situation);
    }
    m_rules = &situation.rules;
    m_you = situation.you;
    m_rival = nearestRival(position, m_you);
    // Across a large board there is nobody to fight yet, and food is further than the search sees.
    constexpr int fightingDistance = 24;
    if (position.grid.distance(situation.snake().body.head(),
                               position.snakes[m_rival].body.head()) > fightingDistance) {
        return m_alone.choose(situation);
    }
    m_positions.resize(deepestPly + 1);
    m_positions[0] = position;
    m_budget = std::clamp(cellBudget / position.grid.area(), 20, 600);

    std::vector<Direction> moves;
    std::ranges::copy(movesToTry(position, *m_rules, m_you), std::back_inserter(moves));
    situation.dice().shuffle(moves);
    for (int depth = 1; depth <= deepestPly && moves.size() > 1; ++depth) {
        auto best = moves.begin();
        int bestRating = -2 * winRating;
        for (auto move = moves.begin(); move != moves.end(); ++move) {
            // The search sees one rival only, so the others' heads are avoided outright.
            const bool isRisky =
                position.living().size() > 2 &&
                risksHeadToHead(position, m_you, cellAhead(position, m_you, *move));
            const int penalty = isRisky ? winRating / 4 : 0;
            if (const int rating =
                    rateMove(0, depth, *move, bestRating + penalty, 2 * winRating) - penalty;
                rating > bestRating) {
                bestRating = rating;
                best = move;
            }
        }
        if (m_budget < 0) {
            break;
        }
        std::rotate(moves.begin(), best, best + 1);
    }
    return moves.front();
}

int HunterBot::rateMove(int ply, int depth, Direction move, int alpha, int beta)
{
    const Position& position = m_positions[ply];
    Moves moves;
    for (const SnakeId other : position.living().without(m_you).without(m_rival)) {
        moves[other] = movesToTry(position, *m_rules, other)[0];
    }
    moves[m_you] = move;
    for (const Direction reply : movesToTry(position, *m_rules, m_rival)) {
        if (--m_budget < 0 || beta <= alpha) {
            break;
        }
        moves[m_rival] = reply;
        m_positions[ply + 1] = position;
        step(m_positions[ply + 1], *m_rules, moves);
        beta = std::min(beta, ratePosition(ply + 1, depth - 1, alpha, beta));
    }
    return beta;
}

int HunterBot::ratePosition(int ply, int depth, int alpha, int beta)
{
    const Position& position = m_positions[ply];
    const bool rivalLives = position.snakes[m_rival].isAlive();
    if (!position.snakes[m_you].isAlive()) {
        return (rivalLives ? -winRating : -winRating / 2) + ply;
    }
    if (!rivalLives) {
        return winRating / 2 - 1000 * ply + estimate(position) / 8;
    }
    if (depth == 0) {
        return estimate(position);
    }
    for (const Direction move : movesToTry(position, *m_rules, m_you)) {
        if (alpha < beta) {
            alpha = std::max(alpha, rateMove(ply, depth, move, alpha, beta));
        }
    }
    return alpha;
}

int HunterBot::estimate(const Position& position)
{
    m_space.survey(position, *m_rules);
    const Territory& territory = m_space.territory(position, cellsRated);
    const Snake& you = position.snakes[m_you];
    const int lead = you.body.size() - position.snakes[m_rival].body.size();
    const int room = territory.sizes[m_you];
    const int rivalRoom = territory.sizes[m_rival];

    const int farthest = position.grid.width + position.grid.height;
    int toFood = farthest;
    for (const Cell food : position.food.cells()) {
        if (position.grid.contains(food) &&
            territory.owners[position.grid.indexOf(food)] == indexOf(m_you)) {
            toFood = std::min(toFood, territory.distances[position.grid.indexOf(food)]);
        }
    }
    // Shares of an 11×11 board, so that the weights hold on any size.
    int rating = 1210 * (room - rivalRoom) / std::min(position.grid.area(), cellsRated);
    // A meal must be worth more than being next to one.
    rating += 12 * (farthest + 4) * lead - 12 * toFood;
    rating -= 60 * std::max(0, you.body.size() - room);
    if (m_rules->hasHealth) {
        rating += you.health - 60 * std::max(0, toFood + 10 - you.health);
    }
    return rating;
}

} // namespace snakelab
