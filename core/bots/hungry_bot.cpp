#include "core/bots/hungry_bot.h"

#include "core/bots/careful_bot.h"
#include "core/maps/game_map.h"

#include <queue>

namespace snakelab {

namespace {

/// How many foods are tried for a way out, and how many cells are counted as room.
constexpr int foodsTried = 4;
constexpr int roomCounted = 2000;

} // namespace

Direction HungryBot::choose(const Situation& situation)
{
    m_space.survey(situation.position, situation.rules);
    const Choices choices = prudentMoves(situation, m_space);
    if (choices.size() > 1 &&
        (!situation.position.food.isEmpty() || !situation.position.pickups.isEmpty())) {
        if (const auto direction = towardsFood(situation, choices)) {
            return *direction;
        }
    }
    return towardsRoom(situation, choices);
}

std::optional<Direction> HungryBot::towardsFood(const Situation& situation,
                                                const Choices& firstMoves)
{
    const Position& position = situation.position;
    const Grid grid = position.grid;
    const Cell head = situation.snake().body.head();
    const int health = situation.rules.hasHealth ? situation.snake().health : INT_MAX;
    // Alone or starving, it need not get there first. Without health nothing would end a stand-off,
    // so there it goes for any food on every other hundred turns.
    const bool isImpatient = !situation.rules.hasHealth && position.turn / 100 % 2 == 1;
    const bool races =
        position.living().size() > 1 && health > grid.width + grid.height && !isImpatient;
    const Territory* territory = races ? &m_space.territory(position) : nullptr;

    m_visits.assign(grid.area(), {});
    using Entry = std::pair<int, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](Cell cell, Cell from, const Visit& before) {
        const int cost = before.cost + 1 + std::max(0, hazardCost(position, situation.rules, cell));
        if (m_space.isOpen(cell, before.turns + 1) && cost <= health &&
            cost < m_visits[grid.indexOf(cell)].cost) {
            m_visits[grid.indexOf(cell)] = {cost, before.turns + 1, from};
            open.emplace(cost, cell);
        }
    };
    for (const Direction direction : firstMoves) {
        offer(position.terrain.neighbour(head, direction), head, {.cost = 0});
    }
    for (int tried = 0, unseen = position.food.size() + position.pickups.size();
         !open.empty() && tried < foodsTried && unseen > 0;) {
        const auto [cost, cell] = open.top();
        open.pop();
        const Visit visit = m_visits[grid.indexOf(cell)];
        if (cost != visit.cost) {
            continue;
        }
        const Item* pickup = position.pickups.at(cell);
        unseen -= position.food.count(cell) + (pickup != nullptr ? 1 : 0);
        if ((position.food.contains(cell) || (pickup != nullptr && pickup->lasts(visit.turns))) &&
            (!races || territory->owners[grid.indexOf(cell)] == indexOf(situation.you))) {
            ++tried;
            if (const auto path = pathTo(cell, grid);
                mapOf(situation.rules).restartsAfterMeals() || canGetAway(situation, path)) {
                return *std::ranges::find(firstMoves, path.back(), [&](Direction move) {
                    return position.terrain.neighbour(head, move);
                });
            }
        }
        for (const Direction direction : directions) {
            offer(position.terrain.neighbour(cell, direction), cell, visit);
        }
    }
    return std::nullopt;
}

std::vector<Cell> HungryBot::pathTo(Cell food, Grid grid) const
{
    std::vector path{food};
    while (m_visits[grid.indexOf(path.back())].turns > 1) {
        path.push_back(m_visits[grid.indexOf(path.back())].from);
    }
    return path;
}

bool HungryBot::canGetAway(const Situation& situation, const std::vector<Cell>& path)
{
    Snake fed = situation.snake();
    for (auto cell = path.rbegin(); cell != path.rend(); ++cell) {
        fed.body.advance(*cell);
    }
    fed.body.pushTail(fed.body.tail());
    const int needed = std::min(fed.body.size(), situation.position.vacantSet.size() - 1);
    m_trial = situation.position;
    m_trial.replaceSnake(situation.you, std::move(fed));
    m_trialSpace.survey(m_trial, situation.rules);
    return std::ranges::any_of(directions, [&](Direction direction) {
        return std::ssize(m_trialSpace.reachable(cellAhead(m_trial, situation.you, direction),
                                                 needed)) >= needed;
    });
}

Direction HungryBot::towardsRoom(const Situation& situation, const Choices& choices)
{
    return bestOf(situation, choices, [&](Cell cell) {
        Snake moved = situation.snake();
        moved.body.advance(cell);
        m_trial = situation.position;
        m_trial.replaceSnake(situation.you, std::move(moved));
        m_trialSpace.survey(m_trial, situation.rules);
        return m_trialSpace.territory(m_trial, roomCounted).sizes[situation.you] -
               hazardCost(situation.position, situation.rules, cell);
    });
}

} // namespace snakelab
