#include "core/replay/run_target.h"

#include "core/replay/verify.h"

namespace snakelab {

namespace {

std::vector<Turn> turnsBeforeEliminations(const Line& line)
{
    std::vector<Turn> turns;
    for (const Event& event : line.eliminations()) {
        turns.push_back(line.turnOf(line.rowOf(event.turn - 1)));
    }
    return turns;
}

} // namespace

bool RunTarget::isReached(const Line& line, const Position& before, const Position& position) const
{
    switch (kind) {
    case Kind::Turn: return position.turn >= value;
    case Kind::Meal:
        return line.meals().lowerBound(position.turn, &Event::turn) !=
               line.meals().lowerBound(position.turn + 1, &Event::turn);
    case Kind::FailedCheck: return !checkTurn(line, &before, position).empty();
    case Kind::Elimination:
    case Kind::HealthUnder: break;
    }
    for (const SnakeId id : before.living()) {
        const Snake& snake = position.snakes[id];
        // Health counts when it falls under the value, so that running again finds the next time.
        if (kind == Kind::Elimination ? !snake.isAlive()
                                      : snake.health < value && before.snakes[id].health >= value) {
            return true;
        }
    }
    return false;
}

Result<std::optional<Turn>> findTarget(const Line& line, Turn from, RunTarget target,
                                       const Progress& progress)
{
    Position position = line.positionAt(from);
    Position before = position;
    for (int row = line.rowOf(from) + 1; row < line.rowCount(); ++row) {
        if (row % 256 == 0 &&
            !reportProgress(progress, static_cast<double>(row) / line.rowCount())) {
            return Problem::cancelled();
        }
        line.seek(before, position.turn);
        line.seek(position, line.turnOf(row));
        if (target.isReached(line, before, position)) {
            return std::optional(position.turn);
        }
    }
    return std::optional<Turn>();
}

std::optional<Turn> beforePreviousElimination(const Line& line, Turn turn)
{
    const auto turns = turnsBeforeEliminations(line);
    const auto notEarlier = std::ranges::lower_bound(turns, turn);
    return notEarlier == turns.begin() ? std::nullopt : std::optional(*std::prev(notEarlier));
}

std::optional<Turn> beforeNextElimination(const Line& line, Turn turn)
{
    const auto turns = turnsBeforeEliminations(line);
    const auto later = std::ranges::upper_bound(turns, turn);
    return later == turns.end() ? std::nullopt : std::optional(*later);
}

} // namespace snakelab
