#include "core/bots/hungry_bot.h"

#include "core/bots/careful_bot.h"
#include "core/maps/game_map.h"
#include "core/replay/position_edits.h"
#include "core/rules/twisted_turn.h"

#include <queue>

namespace snakelab {

namespace {

/// How many foods are tried for a way out, and how many cells are counted as room.
constexpr int foodsTried = 4;
constexpr int roomCounted = 2000;
/// It goes this many moves out of its way to avoid a bad apple, as a person would.
constexpr int detourForPoison = 6;

int extraCostOf(const Situation& situation, Cell cell)
{
    const Item* pickup = situation.position.pickups.at(cell);
    return std::max(0, hazardCost(situation.position, situation.rules, cell)) +
           (pickup != nullptr && pickup->kind == ItemKind::Poison ? detourForPoison : 0);
}

bool isWorthFetching(const Position& position, Cell cell, int turns)
{
    const Item* pickup = position.pickups.at(cell);
    if (position.food.contains(cell) || pickup == nullptr) {
        return position.food.contains(cell);
    }
    return pickup->kind == ItemKind::Key ? !position.terrain.items().of(ItemKind::Lock).empty()
                                         : pickup->feeds() && pickup->lasts(turns);
}

} // namespace

Direction HungryBot::choose(const Situation& situation)
{
    if (situation.snake().condition.restTurns > 0) {
        return situation.snake().heading;
    }
    m_space.survey(situation.position, situation.rules);
    // Where nothing is fatal, no dead end is to be feared.
    const Choices choices = situation.rules.twists.has(Twist::Peaceful)
                                ? safeMoves(situation.position, situation.rules, situation.you)
                                : prudentMoves(situation, m_space);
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
        const int cost = before.cost + 1 + extraCostOf(situation, cell);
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
        unseen -= position.food.count(cell) + (position.pickups.at(cell) != nullptr ? 1 : 0);
        if (isWorthFetching(position, cell, visit.turns) &&
            (!races || territory->owners[grid.indexOf(cell)] == indexOf(situation.you))) {
            ++tried;
            if (const auto path = pathTo(cell, grid); mapOf(situation.rules).restartsAfterMeals() ||
                                                      situation.rules.twists.has(Twist::Peaceful) ||
                                                      canGetAway(situation, path)) {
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

void HungryBot::tryPath(const Situation& situation, std::span<const Cell> path, bool eats)
{
    const auto& [position, rules, you, seed] = situation;
    m_trial = position;
    if (twistsChangeTurns(position, rules)) {
        for (const SnakeId rival : position.living().without(you)) {
            // A rival that stands still would block a way that it will have left by then.
            if (path.size() > 1) {
                removeSnake(m_trial, rival);
            } else {
                m_trial.snakes[rival].condition.restTurns = 1;
            }
        }
        for (auto cell = path.rbegin(); cell != path.rend(); ++cell) {
            const Snake& snake = m_trial.snakes[you];
            Moves moves;
            moves[you] = m_trial.terrain.directionBetween(snake.body.head(), *cell);
            if (!snake.isAlive() || snake.condition.restTurns > 0) {
                break;
            }
            step(m_trial, rules, moves);
        }
    } else {
        Snake moved = situation.snake();
        for (auto cell = path.rbegin(); cell != path.rend(); ++cell) {
            moved.body.advance(*cell);
        }
        if (eats) {
            moved.body.pushTail(moved.body.tail());
        }
        m_trial.replaceSnake(you, std::move(moved));
    }
    m_trialSpace.survey(m_trial, rules);
}

bool HungryBot::canGetAway(const Situation& situation, const std::vector<Cell>& path)
{
    tryPath(situation, path, true);
    if (!m_trial.snakes[situation.you].isAlive()) {
        return false;
    }
    const int needed =
        std::min(situation.snake().body.size() + 1, situation.position.vacantSet.size() - 1);
    return std::ranges::any_of(directions, [&](Direction direction) {
        return std::ssize(m_trialSpace.reachable(cellAhead(m_trial, situation.you, direction),
                                                 needed)) >= needed;
    });
}

Direction HungryBot::towardsRoom(const Situation& situation, const Choices& choices)
{
    return bestOf(situation, choices, [&](Cell cell) {
        tryPath(situation, std::array{cell}, false);
        return m_trialSpace.territory(m_trial, roomCounted).sizes[situation.you] -
               hazardCost(situation.position, situation.rules, cell);
    });
}

} // namespace snakelab
