#include "core/match/play_out.h"

#include "core/platform/waiting.h"

#include <QDeadlineTimer>

namespace snakelab {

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
    // After a stop the snakes get a moment to take their `/end`, however long their timeout is.
    std::optional<QDeadlineTimer> farewell;
    waitFor([&] { return match.finish(replay); },
            [&] {
                if (!farewell && !mayGoOn()) {
                    farewell.emplace(std::chrono::milliseconds(300));
                }
                return !farewell || !farewell->hasExpired();
            });
    return isOver();
}

} // namespace snakelab
