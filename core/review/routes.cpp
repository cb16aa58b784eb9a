#include "core/review/routes.h"

#include "core/bots/hungry_bot.h"
#include "core/engine/prover.h"
#include "core/engine/score.h"
#include "core/replay/variations.h"

#include <numeric>

namespace snakelab {

namespace {

bool hasWayOn(const Position& position, const Rules& rules)
{
    if (const auto outcome = outcomeOf(position, rules)) {
        return outcome->winner.has_value();
    }
    Prover prover(position, rules, {}, survivalTurns);
    return std::ranges::any_of(directions,
                               [&](Direction move) { return prover.loses(move) == false; });
}

std::vector<TurnRecord> quickerWay(const Replay& replay, Position position, Turn mealTurn)
{
    const Rules& rules = replay.rules();
    Spawner spawner = spawnerOf(replay);
    HungryBot bot;
    std::vector<TurnRecord> turns;
    while (position.turn + 1 < mealTurn && !outcomeOf(position, rules)) {
        TurnRecord& record = turns.emplace_back();
        record.moves[{}] = bot.choose({position, rules, {}, replay.info.seed});
        const bool ate = !step(position, rules, record.moves).ate.isEmpty();
        record.spawns = spawner.at(position);
        apply(position, record.spawns);
        if (ate) {
            return hasWayOn(position, rules) ? turns : std::vector<TurnRecord>();
        }
    }
    return {};
}

} // namespace

bool isSoloRace(const Replay& replay)
{
    return isRace(replay.rules()) && replay.info.players.count() == 1;
}

Result<std::vector<Leg>> legsOf(const Replay& replay, const Progress& progress)
{
    const Line& line = replay.line();
    std::vector<Leg> legs;
    Position position = line.first();
    for (int index = 0; isSoloRace(replay) && index < line.meals().size(); ++index) {
        if (!reportProgress(progress, static_cast<double>(index) / line.meals().size())) {
            return Problem::cancelled();
        }
        Leg& leg = legs.emplace_back(Leg{index + 1, position.turn, line.meals()[index].turn});
        if (!validateForBots(position, line.rules())) {
            leg.better = quickerWay(replay, position, leg.to);
        }
        line.seek(position, leg.to);
    }
    return legs;
}

int wastedTurnsOf(std::span<const Leg> legs)
{
    return std::transform_reduce(legs.begin(), legs.end(), 0, std::plus(),
                                 std::mem_fn(&Leg::wasted));
}

Text describe(const Leg& leg)
{
    return Text::tr("Apple %1 took %2 turns. From turn %3 there was a way in %4.")
        .arg(leg.apple)
        .arg(leg.to - leg.from)
        .arg(leg.from)
        .arg(leg.better.size());
}

Text describe(std::span<const Leg> legs)
{
    const int wasted = wastedTurnsOf(legs);
    return wasted == 0 ? Text::tr("No turn was wasted")
                       : Text::tr("%1 {turn was|turns were} wasted").arg(wasted);
}

} // namespace snakelab
