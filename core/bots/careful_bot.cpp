#include "core/bots/careful_bot.h"

#include "core/maps/game_map.h"

namespace snakelab {

namespace {

constexpr int hungryBelow = 35;

} // namespace

Choices prudentMoves(const Situation& situation, Space& space)
{
    const auto& [position, rules, you, seed] = situation;
    // A body that never moves away needs all the room it can get.
    const int needed =
        rules.growth == Growth::Constrictor ? 1000 : situation.snake().body.size() + 2;
    const Choices safe = safeMoves(position, rules, you);
    std::array<int, 4> rooms{};
    for (int i = 0; i < safe.size(); ++i) {
        const Cell cell = cellAhead(position, you, safe[i]);
        const auto& cells = space.reachable(cell, needed);
        // In a maze, a dead end with the food in it is the way out.
        const bool leadsOn =
            std::ssize(cells) < needed && mapOf(rules).restartsAfterMeals() &&
            std::ranges::any_of(
                cells, [&](Cell each) { return situation.position.hasMealAt(each); });
        const int room = leadsOn ? needed : static_cast<int>(cells.size());
        rooms[i] = exhausts(position, rules, you, cell) ? -1 : std::min(room, needed);
    }
    const int mostRoom = std::ranges::max(std::span(rooms).first(std::max(safe.size(), 1)));
    Choices roomy;
    Choices calm;
    for (int i = 0; i < safe.size(); ++i) {
        if (rooms[i] == mostRoom) {
            roomy.add(safe[i]);
            if (!risksHeadToHead(position, you, cellAhead(position, you, safe[i]))) {
                calm.add(safe[i]);
            }
        }
    }
    return calm.isEmpty() ? roomy : calm;
}

Direction CarefulBot::choose(const Situation& situation)
{
    const Position& position = situation.position;
    m_space.survey(position, situation.rules);
    const bool isHungry = !situation.rules.hasHealth || situation.snake().health < hungryBelow;
    std::vector<Cell> wanted = position.food.cells();
    std::ranges::transform(position.pickups.of(ItemKind::Key), std::back_inserter(wanted),
                           &Item::cell);
    // Among walls the straight line would lead it into one of them for ever.
    const std::vector<int> ways = position.terrain.hasObstacles()
                                      ? position.terrain.distancesFrom(wanted)
                                      : std::vector<int>();
    return bestOf(situation, prudentMoves(situation, m_space), [&](Cell cell) {
        int nearestFood = position.grid.area();
        for (const Cell food : wanted) {
            nearestFood = std::min(nearestFood, position.grid.distance(cell, food));
        }
        if (!ways.empty() && position.grid.contains(cell)) {
            nearestFood = ways[position.grid.indexOf(cell)];
        }
        const int harm = hazardCost(position, situation.rules, cell);
        return isHungry ? std::pair(-nearestFood, -harm)
                        : std::pair(-harm, std::min(nearestFood, 1));
    });
}

} // namespace snakelab
