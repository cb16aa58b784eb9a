#include "core/match/play_out.h"

#include "core/maps/game_map.h"
#include "core/platform/waiting.h"

#include <QDeadlineTimer>

namespace snakelab {

namespace {

/// The official program notices the end of a game only on the next turn. The snakes do not move on
/// that turn and the mode's rules rest, but it is counted, and the map has its say.
Replay withOfficialClosingTurn(Replay replay)
{
    Position position = replay.line().last();
    ++position.turn;
    Rules rules = replay.rules();
    rules.closesIn = onMap(Rules(), mapOf(rules)).closesIn;
    apply(position, Spawner(rules, replay.info.seed).at(position));
    replay.line().append(
        {.correction = Correction{Correction::Reason::Recorded, snapshotOf(position)}});
    return replay;
}

} // namespace

bool hasOfficialClosingTurn(const Replay& replay)
{
    return replay.rules().hasOfficialGenerator && replay.shown().isRecorded &&
           endingOf(replay.line().last(), replay.rules());
}

bool playOut(Replay& replay, Match& match, Turn lastTurn, const std::function<bool()>& mayGoOn,
             const std::function<void()>& afterTurn)
{
    Position position = replay.line().last();
    const auto isOver = [&] {
        return !goesOn(position, replay.rules()) || position.turn >= lastTurn;
    };
    const std::function<bool()> isReady = [&] { return match.prepare(replay, [] {}); };
    while (!isOver() && mayGoOn() && waitFor(isReady, mayGoOn)) {
        replay.line().append(match.playTurn(position));
        if (afterTurn) {
            afterTurn();
        }
    }
    const Replay told = hasOfficialClosingTurn(replay) && waitFor(isReady, mayGoOn)
                            ? withOfficialClosingTurn(replay)
                            : replay;
    // After a stop the snakes get a moment to take their `/end`, however long their timeout is.
    std::optional<QDeadlineTimer> farewell;
    waitFor([&] { return match.finish(told); },
            [&] {
                if (!farewell && !mayGoOn()) {
                    farewell.emplace(std::chrono::milliseconds(300));
                }
                return !farewell || !farewell->hasExpired();
            });
    return isOver();
}

} // namespace snakelab
