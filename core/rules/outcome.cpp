#include "core/rules/outcome.h"

namespace snakelab {

namespace {

/// In a peaceful game a snake may be piled up on its tail, so lengths count and not cells. Returns
/// the longest snakes if all together are long enough to fill the board.
SnakeIds peacefulWinners(const Position& position)
{
    int filled = 0;
    int most = 0;
    for (const SnakeId id : position.living()) {
        filled += position.snakes[id].body.size();
        most = std::max(most, position.snakes[id].body.size());
    }
    SnakeIds longest;
    if (filled >= roomToFill(position) || position.vacantSet.isEmpty()) {
        for (const SnakeId id : position.living()) {
            longest.insertIf(id, position.snakes[id].body.size() == most);
        }
    }
    return longest;
}

} // namespace

bool isWonByOutliving(const Position& position, const Rules& rules)
{
    return rules.lastSnakeWins &&
           position.snakes.count() - std::ranges::count_if(position.snakes, &Snake::isAbsent) > 1;
}

std::optional<Outcome> outcomeOf(const Position& position, const Rules& rules)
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
    if (const SnakeIds longest =
            rules.twists.has(Twist::Peaceful) ? peacefulWinners(position) : SnakeIds();
        !longest.isEmpty()) {
        return outcomeOf(longest, atGoal, true, false);
    }
    return outcomeOf(living, atGoal, rules.fullBoardWins && position.vacantSet.isEmpty(),
                     isWonByOutliving(position, rules));
}

int roomToFill(const Position& position)
{
    const Items& built = position.terrain.items();
    return position.grid.area() -
           static_cast<int>(built.of(ItemKind::Wall).size() + built.of(ItemKind::Portal).size());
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
    if (turns <= par) {
        return 3;
    }
    return 2 * turns <= 3 * par ? 2 : 1;
}

int scoreOf(const Position& position, const Rules& rules, SnakeId id)
{
    const Snake& snake = position.snakes[id];
    const Turn played = snake.elimination ? snake.elimination->turn : position.turn;
    switch (rules.scoring) {
    case Scoring::Food: return snake.points;
    case Scoring::Time:
        return static_cast<int>(played * tickOf(rules) / std::chrono::seconds(1)) + snake.points;
    case Scoring::Rounds: return winnerOf(outcomeOf(position, rules)) == id ? 1 : 0;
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
