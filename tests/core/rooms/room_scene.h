#pragma once

#include "core/platform/waiting.h"
#include "core/rooms/room_client.h"
#include "core/rooms/room_server.h"
#include "tests/support/games.h"

/// Real servers and guests on loopback, for the tests of rooms.
namespace snakelab::test::rooms {

using namespace std::chrono_literals;

using Phase = host::Phase;
using SeatState = host::SeatState;

inline bool until(const std::function<bool()>& isDone)
{
    const QDeadlineTimer guard(60s);
    return waitFor(isDone, [&] { return !guard.hasExpired(); });
}

struct Guest : RoomClient {
    Guest(const QUrl& url, const guest::Message& greeting, const RoomLimits& limits = {})
        : RoomClient(url, greeting, limits)
    {
        connect(this, &RoomClient::ended, this, [this](const Text& text) { why = text.english(); });
        until([this] { return !lobby().players.empty() || !why.empty(); });
    }
    bool sees(SeatState state, int seat)
    {
        return until([=, this] { return lobby().states.at(seat) == state; });
    }
    bool seesTheEnd()
    {
        return until(
            [this] { return round() && round()->outcome() && lobby().phase == Phase::Lobby; });
    }
    std::string why;
};

/// Says whatever a test wants.
struct Wire : QWebSocket {
    explicit Wire(const QUrl& url)
    {
        connect(this, &QWebSocket::textMessageReceived, this,
                [this](const QString& text) { heard << test::jsonOf(text.toStdString()); });
        open(url);
        until([this] { return isValid() || isClosed(); });
    }
    void say(const guest::Message& message) { sendTextMessage(asText(snakelab::jsonOf(message))); }
    QJsonObject hear(const QString& type)
    {
        const auto find = [&] {
            return std::ranges::find(
                heard, type, [](const QJsonObject& each) { return each["type"].toString(); });
        };
        return until([&] { return find() != heard.end(); }) ? *find() : QJsonObject();
    }
    bool isClosed() const { return state() == QAbstractSocket::UnconnectedState; }
    bool isDropped()
    {
        return until([this] { return isClosed(); });
    }
    QList<QJsonObject> heard;
};

inline guest::Create quickDuel(int side = 10, bool wraps = false)
{
    guest::Create create{"First", rulesFor(Mode::Duel, side, side), {}, Seed{1}};
    create.rules.speedLevel = maxSpeedLevel;
    create.rules.grid.wraps = wraps;
    // With no food and no walls, snakes that go straight never end.
    create.rules.minimumFood = 0;
    return create;
}

/// A server with a room, whose owner is in it.
struct Scene {
    explicit Scene(RoomLimits limits = {}, guest::Create create = quickDuel())
    {
        limits.countStep = 1ms;
        server.emplace(limits);
        url = QUrl("ws://127.0.0.1:" + QString::number(*server->listen("127.0.0.1", 0)));
        owner.emplace(url, create);
        join = {owner->welcome() ? owner->welcome()->code : "", "Second"};
    }
    /// Whether a new guest can still get in and play a round with the owner.
    bool stillWorks()
    {
        Guest second(url, join);
        second.send(guest::Ready());
        owner->send(guest::Ready());
        return second.seesTheEnd();
    }
    std::optional<RoomServer> server;
    QUrl url;
    std::optional<Guest> owner;
    guest::Join join;
};

} // namespace snakelab::test::rooms
