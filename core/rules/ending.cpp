#include "core/rules/ending.h"

namespace snakelab {

std::optional<Ending> endingOf(const Position& position, const Rules& rules)
{
    if (isUndecided(position, rules)) {
        return std::nullopt;
    }
    const SnakeIds living = position.living();
    SnakeIds atGoal;
    for (const SnakeId id : rules.goal > 0 ? living : SnakeIds()) {
        if (growthOf(position.snakes[id], rules) >= rules.goal) {
            atGoal.insert(id);
        }
    }
    if (!atGoal.isEmpty()) {
        return atGoal.size() == 1 ? Ending{atGoal.front()} : Ending{.isDraw = true};
    }
    const bool isContest =
        rules.lastSnakeWins &&
        position.snakes.count() - std::ranges::count_if(position.snakes, &Snake::isAbsent) > 1;
    if (living.isEmpty()) {
        return Ending{.isDraw = isContest};
    }
    const bool isAlone = living.without(living.front()).isEmpty();
    if (rules.fullBoardWins && position.vacantSet.isEmpty()) {
        return isAlone ? Ending{living.front()} : Ending{.isDraw = true};
    }
    if (isContest && isAlone) {
        return Ending{living.front()};
    }
    return std::nullopt;
}

int growthOf(const Snake& snake, const Rules& rules)
{
    return std::max(0, snake.body.size() - rules.startLength);
}

std::chrono::milliseconds tickAt(const Position& position, const Rules& rules)
{
    int most = 0;
    for (const SnakeId id : position.living()) {
        most = std::max(most, growthOf(position.snakes[id], rules));
    }
    return tickOf(rules, most);
}

int starsFor(Turn turns, int par)
{
    return turns <= par ? 3 : 2 * turns <= 3 * par ? 2 : 1;
}

int scoreOf(const Position& position, const Rules& rules, SnakeId id)
{
    const Snake& snake = position.snakes[id];
    const Turn played = snake.elimination ? snake.elimination->turn : position.turn;
    switch (rules.scoring) {
    case Scoring::Food: return snake.points;
    case Scoring::Time:
        return static_cast<int>(played * tickOf(rules) / std::chrono::seconds(1)) + snake.points;
    case Scoring::Rounds: return endingOf(position, rules) == Ending{id} ? 1 : 0;
    case Scoring::Turns: break;
    }
    return played;
}

int pointsImpliedByLength(const Snake& snake, Turn turn, const Rules& rules)
{
    const int gained = growthOf(snake, rules);
    const Turn played = snake.elimination ? snake.elimination->turn : turn;
    const int meals = std::max(0, gained - (rules.growEvery > 0 ? played / rules.growEvery : 0));
    return meals * pointsPerMeal(rules) + gained * pointsPerSegment(rules);
}

} // namespace snakelab
