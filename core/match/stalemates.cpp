#include "core/match/stalemates.h"

#include "core/match/match.h"

namespace snakelab {

bool isLevelStuck(const Replay& replay)
{
    const Line& line = replay.line();
    const Rules& rules = line.rules();
    const Turn lastMeal =
        line.meals().size() > 0 ? line.meals()[line.meals().size() - 1].turn : line.firstTurn();
    return rules.start == Start::Drawn &&
           line.lastTurn() - lastMeal >= 1000 + 2 * rules.grid.area() && rules.growEvery == 0 &&
           goesOn(line.last(), rules);
}

namespace {

/// Returns the turn on which the last person went out, if there were people and all are out.
std::optional<Turn> turnWithoutPeople(const Replay& replay)
{
    std::optional<Turn> turn;
    for (const SnakeId id : replay.info.players.ids()) {
        if (replay.info.players[id].isPerson()) {
            const auto& elimination = replay.line().last().snakes[id].elimination;
            if (!elimination) {
                return std::nullopt;
            }
            turn = std::max(turn.value_or(0), elimination->turn);
        }
    }
    return turn;
}

} // namespace

bool awaitsBots(const Replay& replay)
{
    const bool isForPoint =
        (replay.info.firstTo > 0 || replay.rules().scoring == Scoring::Rounds) &&
        replay.rules().goal == 0 && !replay.info.isPractice && replay.shown().isRecorded;
    return isForPoint && turnWithoutPeople(replay) && !replay.outcome();
}

std::optional<Outcome> calledOutcome(const Replay& replay, const Position& next)
{
    constexpr Turn longestWait = 500;
    if (!awaitsBots(replay) || next.turn < *turnWithoutPeople(replay) + longestWait ||
        !goesOn(next, replay.rules())) {
        return std::nullopt;
    }
    SnakeId longest = next.living().front();
    for (const SnakeId id : next.living()) {
        longest = next.snakes[id].body.size() > next.snakes[longest].body.size() ? id : longest;
    }
    return Outcome{longest};
}

} // namespace snakelab
