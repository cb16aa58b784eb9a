#include "core/arena/statistics.h"
#include "core/platform/waiting.h"
#include "core/rooms/bot_guest.h"
#include "core/rooms/room_server.h"

#include <QThread>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace {

using namespace snakelab;

/// Two guests for each room, who steer on every turn and are ready again at once.
void beGuests(const QUrl& url, int rooms, const std::atomic<bool>& isOver)
{
    std::deque<RoomClient> clients;
    const auto add = [&](const guest::Message& greeting) -> RoomClient& {
        RoomClient& client = clients.emplace_back(url, greeting);
        steerWithBot(client, BotKind::Random);
        QObject::connect(&client, &RoomClient::lobbyChanged, &client, [&client] {
            if (client.lobby().phase == host::Phase::Lobby) {
                client.send(guest::Ready());
            }
        });
        waitFor([&] { return client.welcome() || isOver; });
        return client;
    };
    for (int room = 0; room < rooms; ++room) {
        add(guest::Join{add(guest::Create()).welcome()->code});
    }
    waitFor([&] { return isOver.load(); });
}

/// The server has this thread, and all guests share another.
void rooms(benchmark::State& state)
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, 4096);
    setrlimit(RLIMIT_NOFILE, &files);

    constexpr int count = 200;
    RoomServer server({.countStep = std::chrono::milliseconds(1)});
    const QUrl url("ws://127.0.0.1:" + QString::number(*server.listen("127.0.0.1", 0)));
    std::atomic<bool> isOver = false;
    const std::unique_ptr<QThread> guests(QThread::create([&] { beGuests(url, count, isOver); }));
    guests->start();
    waitFor([&] { return server.connectionCount() == 2 * count; });

    Histogram microseconds;
    int ticks = 0;
    QObject::connect(&server, &RoomServer::ticked, &server, [&](std::chrono::nanoseconds lateness) {
        microseconds.add(int(std::abs(lateness.count()) / 1000));
        ++ticks;
    });
    for (auto _ : state) {
        waitFor([&] { return ticks >= count * 10 * 20; });
    }
    isOver = true;
    guests->wait();
    state.counters["ticks"] = {double(ticks), benchmark::Counter::kIsRate};
    state.counters["lateMsP50"] = microseconds.percentile(50) / 1000.0;
    state.counters["lateMsP99"] = microseconds.percentile(99) / 1000.0;
}
BENCHMARK(rooms)->Iterations(1)->UseRealTime();

/// The time that a plain duel's turn takes while ten other rooms have three champions each.
void roomBesideChampions(benchmark::State& state)
{
    RoomServer server({.countStep = std::chrono::milliseconds(1)});
    const QUrl url("ws://127.0.0.1:" + QString::number(*server.listen("127.0.0.1", 0)));
    std::deque<RoomClient> clients;
    for (int room = 0; room <= 10; ++room) {
        guest::Create create{.rules = rulesFor(room == 10 ? Mode::Duel : Mode::Standard)};
        create.players = {defaultPlayer({}, SeatSpec::Guest())};
        create.players.resize(room == 10 ? 2 : 4,
                              defaultPlayer({}, room == 10 ? BotKind::Hungry : BotKind::Champion));
        create.seed = Seed(room);
        RoomClient& client = clients.emplace_back(url, create);
        steerWithBot(client, BotKind::Careful);
        waitFor([&] { return client.welcome().has_value(); });
        client.send(guest::Ready());
    }
    const auto turn = [&] {
        return clients.back().round() ? clients.back().round()->line().lastTurn() : 0;
    };
    waitFor([&] { return turn() > 0; });
    for (auto _ : state) {
        waitFor([&, before = turn()] { return turn() != before; });
    }
}
BENCHMARK(roomBesideChampions)->Iterations(20)->UseRealTime();

} // namespace
