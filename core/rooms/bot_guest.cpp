#include "core/rooms/bot_guest.h"

#include "core/match/bot_factory.h"
#include "core/match/match.h"

namespace snakelab {

void steerWithBot(RoomClient& client, BotKind kind, const SearchLimits& limits)
{
    const auto bot = std::make_shared<std::unique_ptr<Bot>>();
    const auto isDue = std::make_shared<bool>(false);
    const auto steer = [&client, bot, isDue] {
        *isDue = false;
        if (!client.round() || !client.seat()) {
            return;
        }
        const Replay& round = *client.round();
        const Position& position = round.line().last();
        const SnakeId you = *client.seat();
        if (goesOn(position, round.rules()) && position.snakes[you].isAlive() &&
            !validateForBots(position, round.rules())) {
            const Direction move = (*bot)->choose({position, round.rules(), you, round.info.seed});
            const auto steering = static_cast<Steering>(move);
            client.send(guest::Steer{
                position.snakes[you].condition.dizzyTurns > 0 ? reversed(steering) : steering});
        }
    };
    // Turns that arrive together get one answer: a stale one would wait in the queue of keys.
    const auto steerSoon = [&client, steer, isDue] {
        if (!std::exchange(*isDue, true)) {
            QMetaObject::invokeMethod(&client, steer, Qt::QueuedConnection);
        }
    };
    QObject::connect(&client, &RoomClient::roundBegan, &client, [bot, kind, limits, steerSoon] {
        *bot = makeBot(kind, limits);
        steerSoon();
    });
    QObject::connect(&client, &RoomClient::roundGrew, &client, steerSoon);
}

} // namespace snakelab
