#include "core/arena/arena.h"
#include "core/arena/arena_reports.h"
#include "core/net/bot_server.h"
#include "core/net/http_seat.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"

using namespace snakelab;
using namespace snakelab::test;

class ArenaTest : public QObject {
    Q_OBJECT

    static ArenaPlan planOf(const std::vector<BotKind>& bots, int games)
    {
        ArenaPlan plan{botSetup(rulesFor(Mode::Standard), bots, 7), games};
        plan.serverSeats = httpSeats([] { return true; });
        return plan;
    }

    static ChallengeResult attempt(const std::string& name, const SeatSpec& seat)
    {
        ArenaPlan plan = planOf({BotKind::Random}, 1);
        plan.setup.players.front().seat = seat;
        return *runChallenge(*std::ranges::find(challenges(), name, &Challenge::name), plan);
    }

private slots:
    void statisticsGiveKnownValues()
    {
        const Interval interval = rateInterval(50, 100);
        QCOMPARE(qRound(interval.low * 10000), 4038);
        QCOMPARE(qRound(interval.high * 10000), 5962);
        QCOMPARE(qRound(rateInterval(0, 10).high * 10000), 2775);

        Histogram histogram;
        for (int value = 200; value > 0; --value) {
            histogram.add(value);
        }
        QCOMPARE(histogram.percentile(50), 100);
        QCOMPARE(histogram.percentile(99), 198);
        QCOMPARE(histogram.percentile(100), 200);

        // Ten wins to one are 400 points.
        Ratings ratings(2);
        for (int game = 0; game < 11'000; ++game) {
            ratings.add(0, 1, game % 11 * 2 <=> 1);
        }
        QCOMPARE(ratings.fit(), (std::vector{1700, 1300}));
        QCOMPARE(tierOf(1299), Tier::Bronze);
        QCOMPARE(tierOf(1500), Tier::Gold);
        QCOMPARE(tierOf(1700), Tier::Elite);
    }

    void nothingDependsOnJobsOrOnRecording()
    {
        const QTemporaryDir folder;
        ArenaPlan plan = planOf({BotKind::Random, BotKind::Hungry, BotKind::Random}, 500);
        plan.jobs = 1;
        const ArenaResult alone = *runArena(plan);
        plan.jobs = 5;
        plan.saveFolder = folder.path().toStdString();
        const ArenaResult together = *runArena(plan);
        QVERIFY(alone.standings == together.standings);
        QCOMPARE(arenaJson(alone), arenaJson(together));
        QVERIFY(alone.standings[1].wins > 400);
        QCOMPARE(alone.standings[0].wins + alone.standings[1].wins + alone.standings[2].wins +
                     alone.draws + alone.unfinished,
                 500);
        QVERIFY(readOne(contentOf(folder.filePath("game-499.snake"))) ==
                *replayerOf(alone, 499)({}));
    }

    void startsRotateAndEveryLossCanBeOpened()
    {
        const ArenaResult result =
            *runArena(planOf({BotKind::Random, BotKind::Careful, BotKind::Hungry}, 9));
        std::set<SnakeId> places;
        for (const Loss& loss : result.standings[0].losses) {
            const Replay replay = *replayerOf(result, loss.game)({});
            const SnakeId id = result.snakeOf(0, loss.game);
            places.insert(id);
            QCOMPARE(replay.info.seed, Seed(7 + loss.game));
            QVERIFY(replay.info.players[id].seat == BotKind::Random);
            QCOMPARE(replay.line().last().snakes[id].elimination->turn, loss.turn);
        }
        QCOMPARE(places.size(), 3U);
    }

    void aCancelKeepsTheFirstGames()
    {
        ArenaPlan plan = planOf({BotKind::Random, BotKind::Random}, maxArenaGames);
        const ArenaResult stopped = *runArena(plan, [](double done) { return done == 0; });
        QVERIFY(stopped.games > 0 && stopped.games < plan.games);
        plan.games = stopped.games;
        QCOMPARE(arenaJson(*runArena(plan)), arenaJson(stopped));
    }

    void aServedBotPlaysManyGamesAtOnce()
    {
#ifdef __SANITIZE_THREAD__
        QSKIP(
            "Each request crosses Qt's queues, and suppressing that many reports takes too long.");
#endif
        BotServer server(BotKind::Careful);
        ArenaPlan plan = planOf({BotKind::Random, BotKind::Random}, 24);
        plan.setup.players.front().seat =
            SeatSpec::Url{"http://127.0.0.1:" + std::to_string(*server.listen("127.0.0.1", 0))};
        plan.jobs = 24;
        const ArenaResult result = *runArena(plan);
        QVERIFY(result.standings[0].wins > 12);
        QCOMPARE(result.standings[0].failedAnswers, 0);
        QVERIFY(!result.standings[0].latencies.isEmpty() &&
                result.standings[1].latencies.isEmpty());
        VERIFY_CONTAINS(replayerOf(result, 2)({})->line().reply(1, {}).raw.text(), "\"move\"");
    }

    void challengesTellSnakesApart()
    {
        // It never eats, and never leaves a square of four cells.
        const MockSnake circling([](const MockSnake::Request& request) {
            request.move(std::array{"up", "right", "down", "left"}[request.turn() % 4]);
        });
        QVERIFY(attempt("walls", SeatSpec::Url{circling.url()}).isPassed());
        const ChallengeResult tangled = attempt("yourself", SeatSpec::Url{circling.url()});
        QVERIFY(!tangled.isPassed() && tangled.failures.front().cause == Cause::Self);
        QCOMPARE(attempt("walls", SeatSpec::Url{MockSnake("up").url()}).successes(), 0);
        for (const char* name : {"walls", "yourself", "others", "food", "random"}) {
            QVERIFY2(attempt(name, BotKind::Hungry).isPassed(), name);
        }
        QVERIFY(!attempt("food", BotKind::Random).isPassed());
        QVERIFY(!attempt("random", BotKind::Random).isPassed());
    }
};

SNAKELAB_TEST(ArenaTest)
#include "arena_test.moc"
