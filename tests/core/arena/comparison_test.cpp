#include "core/arena/arena.h"
#include "core/arena/arena_reports.h"
#include "core/arena/saved_run.h"
#include "core/net/http_seat.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <cmath>
#include <random>

using namespace snakelab;
using namespace snakelab::test;

class ComparisonTest : public QObject {
    Q_OBJECT

    using Verdict = SequentialTest::Verdict;

    static ArenaPlan planOf(ArenaFormat format, const std::vector<BotKind>& bots, int games)
    {
        return {.setup = botSetup(rulesFor(Mode::Standard), bots, 7),
                .games = games,
                .format = format,
                .serverSeats = httpSeats([] { return true; })};
    }

    /// Of two snakes, the one with the longer of these lifetimes wins as often as their Elo says.
    static double lifetimeOf(double elo, std::mt19937& random)
    {
        return -std::log((static_cast<double>(random()) + 0.5) / 4294967296.0) *
               std::pow(10, elo / 400);
    }

private slots:
    void theErrorRatesHold_data()
    {
        QTest::addColumn<double>("draws");
        QTest::addColumn<double>("bias");
        QTest::newRow("plain") << 0.0 << 0.0;
        QTest::newRow("many draws") << 0.6 << 0.0;
        QTest::newRow("the start matters") << 0.05 << 0.35;
    }

    void theErrorRatesHold()
    {
        QFETCH(double, draws);
        QFETCH(double, bias);
        constexpr int runs = 1000;
        std::mt19937 random(1);
        for (const auto& [elo, wrong] : {std::pair(0, Verdict::Better), {30, Verdict::NotBetter}}) {
            const double score = 1 / (1 + std::pow(10, -elo / 400.0));
            const auto game = [&](double mean) {
                const double roll = random() / 4294967296.0;
                if (roll < draws) {
                    return 1;
                }
                return roll < mean + draws / 2 ? 2 : 0;
            };
            int errors = 0;
            for (int run = 0; run < runs; ++run) {
                SequentialTest test;
                while (test.verdict() == Verdict::Undecided) {
                    test.addPair(game(score + bias) + game(score - bias));
                }
                errors += test.verdict() == wrong ? 1 : 0;
            }
            qInfo("at %d Elo: %d errors in %d", elo, errors, runs);
            // 5 % of the runs, give or take three standard deviations.
            QVERIFY(errors >= 29 && errors <= 71);
        }
    }

    void theErrorRatesHoldAmongRivals_data()
    {
        QTest::addColumn<std::vector<double>>("rivals");
        QTest::newRow("one equal") << std::vector{0.0};
        QTest::newRow("one weaker") << std::vector{-300.0};
        QTest::newRow("three equal") << std::vector{0.0, 0.0, 0.0};
        QTest::newRow("three weaker") << std::vector{-300.0, -300.0, -300.0};
        QTest::newRow("three unlike") << std::vector{-600.0, -100.0, 400.0};
    }

    void theErrorRatesHoldAmongRivals()
    {
        QFETCH(const std::vector<double>, rivals);
        constexpr int runs = 400;
        std::mt19937 random(1);
        const auto game = [&](double elo) {
            const double own = lifetimeOf(elo, random);
            SequentialTest::Takings halfPoints;
            for (const double rival : rivals) {
                halfPoints.emplace(halfPoints.size(), own > lifetimeOf(rival, random) ? 2 : 0);
            }
            return halfPoints;
        };
        for (const auto& [elo, wrong] : {std::pair(0, Verdict::Better), {30, Verdict::NotBetter}}) {
            int errors = 0;
            for (int run = 0; run < runs; ++run) {
                SequentialTest test({}, static_cast<int>(rivals.size()));
                while (test.verdict() == Verdict::Undecided) {
                    const auto ofNew = game(elo);
                    test.addPair(ofNew, game(0));
                }
                errors += test.verdict() == wrong ? 1 : 0;
            }
            qInfo("at %d Elo: %d errors in %d", elo, errors, runs);
            // 5 % of the runs, give or take three standard deviations.
            QVERIFY(errors >= 7 && errors <= 33);
        }
    }

    void ratingsAreUnbiasedAndTheirMarginsHold_data()
    {
        QTest::addColumn<std::vector<double>>("elos");
        QTest::addColumn<bool>("isInDuels");
        QTest::addColumn<int>("games");
        QTest::newRow("equal") << std::vector{0.0, 0.0, 0.0, 0.0} << false << 100;
        QTest::newRow("lopsided") << std::vector{860.0, 290.0, -290.0, -860.0} << false << 1000;
        QTest::newRow("two camps") << std::vector{450.0, 400.0, -400.0, -450.0} << false << 2000;
        QTest::newRow("lopsided duels") << std::vector{860.0, 290.0, -290.0, -860.0} << true << 300;
    }

    void ratingsAreUnbiasedAndTheirMarginsHold()
    {
        QFETCH(const std::vector<double>, elos);
        QFETCH(const bool, isInDuels);
        QFETCH(const int, games);
        constexpr int runs = 400;
        std::mt19937 random(1);
        int covered = 0;
        double gap = 0;
        for (int run = 0; run < runs; ++run) {
            Ratings ratings(elos.size());
            for (int game = 0; game < games; ++game) {
                std::vector<double> lifetimes;
                for (std::size_t a = 0; a < elos.size(); ++a) {
                    lifetimes.push_back(lifetimeOf(elos[a], random));
                    for (std::size_t b = 0; b < a; ++b) {
                        const double first = isInDuels ? lifetimeOf(elos[a], random) : lifetimes[a];
                        ratings.add(
                            a, b,
                            (first > (isInDuels ? lifetimeOf(elos[b], random) : lifetimes[b])
                                 ? 2
                                 : 0) <=> 1);
                    }
                }
            }
            const std::vector<int> fitted = ratings.fit();
            const std::vector<int> margins = ratings.margins(isInDuels ? 2 : 4);
            for (std::size_t seat = 0; seat < elos.size(); ++seat) {
                covered += std::abs(fitted[seat] - 1500 - elos[seat]) <= margins[seat] ? 1 : 0;
            }
            gap += (fitted.front() - fitted.back()) / double{runs};
        }
        const double coverage = covered / (4.0 * runs);
        qInfo("gap %.0f, coverage %.3f", gap, coverage);
        QVERIFY(std::abs(gap - (elos.front() - elos.back())) < 15);
        QVERIFY(coverage > 0.925 && coverage < 0.975);
    }

    void verdictsFollowTheBots()
    {
        using enum BotKind;
        const auto compare = [](const std::vector<BotKind>& bots, int games = 2000) {
            return *runArena(planOf(ArenaFormat::Comparison, bots, games));
        };
        const ArenaResult better = compare({Hungry, Random});
        QCOMPARE(better.test.verdict(), Verdict::Better);
        QVERIFY(better.games < 200 && better.games % 2 == 0 && better.test.eloInterval().low > 30);
        QCOMPARE(better.schedule.seedOf(4), better.schedule.seedOf(5));
        QVERIFY(better.snakeOf(0, 4) != better.snakeOf(0, 5));
        QCOMPARE(compare({Random, Hungry}).test.verdict(), Verdict::NotBetter);
        QCOMPARE(compare({Careful, Careful}).test.verdict(), Verdict::NotBetter);
        QCOMPARE(compare({Hungry, Random}, 10).test.verdict(), Verdict::Undecided);

        const ArenaResult among = compare({Hungry, Random, Careful, Careful, Careful});
        QCOMPARE(among.test.verdict(), Verdict::Better);
        QCOMPARE(among.schedule.seatsIn(2).count(), 4);
        QCOMPARE(among.snakeOf(0, 2), among.snakeOf(1, 3));
    }

    void duelsGiveACrossTable()
    {
        const std::vector bots{BotKind::Hungry, BotKind::Random, BotKind::Careful};
        const ArenaResult all = *runArena(planOf(ArenaFormat::RoundRobin, bots, 10));
        QCOMPARE(all.games, 30);
        QCOMPARE(all.standings[1].games, 20);
        QVERIFY(crossTable(all)[2][3].english().ends_with(" / 10"));
        const ArenaResult gauntlet = *runArena(planOf(ArenaFormat::Gauntlet, bots, 10));
        QCOMPARE(gauntlet.games, 20);
        QCOMPARE(crossTable(gauntlet)[2][3].english(), "–");
    }

    void aTierNeedsEnoughGames()
    {
        const auto tierAfter = [](int games) {
            return standingsTable(*runArena(
                planOf(ArenaFormat::Together, {BotKind::Random, BotKind::Random}, games)))[1][5]
                .english();
        };
        QCOMPARE(tierAfter(20), "not sure");
        QCOMPARE(tierAfter(2000), "gold");
    }

    void aSavedRunGoesOnToTheSameResult()
    {
        const QTemporaryDir folder;
        const std::string path = folder.path().toStdString();
        ArenaPlan plan = planOf(ArenaFormat::Comparison, {BotKind::Careful, BotKind::Random}, 2000);
        const ArenaResult whole = *runArena(plan);
        plan.games = 8;
        QVERIFY(saveRun(*runArena(plan), path));
        // A stop can fall between the two games of a pair.
        QVERIFY(QFile::remove(folder.filePath("game-7.snake")));
        ArenaResult opened = *openRun(path);
        QCOMPARE(opened.games, 7);
        opened.plan.games = 2000;
        QCOMPARE(comparisonJson(*continueArena(opened)), comparisonJson(whole));
        QCOMPARE(arenaJson(*openRun(path)), arenaJson(whole));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), whole.games);

        // Neither saving it where it is nor going on after a gap costs a game.
        QVERIFY(saveRun(*openRun(path), path)->earlierRunFolder.empty());
        QVERIFY(QFile::remove(folder.filePath("game-5.snake")));
        const QString aside = asText(continueArena(*openRun(path))->earlierRunFolder);
        QCOMPARE(QDir(aside).entryList(QDir::Files).size(), whole.games - 6);

        writeFile(folder.filePath("game-1.snake"), contentOf(folder.filePath("game-2.snake")));
        VERIFY_CONTAINS(openRun(path).problem().cause.english(),
                        "game-1.snake belongs to another run");
    }

    void aRunDoesNotGoOnInAFolderThatAnotherHasTaken()
    {
        const QTemporaryDir folder;
        ArenaPlan plan = planOf(ArenaFormat::Together, {BotKind::Random, BotKind::Random}, 3);
        plan.saveFolder = folder.path().toStdString();
        ArenaResult first = *runArena(plan);
        plan.setup.seed = Seed{99};
        QVERIFY(runArena(plan));
        first.plan.games = 5;
        VERIFY_CONTAINS(continueArena(first).problem().cause.english(), "no longer holds");
    }

    void snakesKeepTheirColourAndShareNoId()
    {
        const MockSnake snake("up");
        ArenaPlan plan = planOf(ArenaFormat::Together, {BotKind::Random, BotKind::Random}, 6);
        for (Player& player : plan.setup.players) {
            player.seat = SeatSpec::Url{snake.url()};
            player.colour = "#888";
        }
        const ArenaResult result = *runArena(plan);
        QSet<QString> ids;
        for (const auto& request : snake.requests("/start")) {
            ids << request.body["you"]["id"].toString();
        }
        QCOMPARE(ids.size(), 12);
        const Replay first = *replayerOf(result, 0)({});
        const Replay second = *replayerOf(result, 1)({});
        QVERIFY(first.info.players.front().colour != first.info.players.back().colour);
        QCOMPARE(first.info.players.back().colour, second.info.players.front().colour);
        QCOMPARE(*first.findSnake("snake-2"), snakeId(1));
    }

    void aSnakeThatMostlyFailsStopsTheRun()
    {
        const MockSnake snake([](const MockSnake::Request& request) { request.reply("", 500); });
        for (const int games : {2, 1000}) {
            ArenaPlan plan =
                planOf(ArenaFormat::Comparison, {BotKind::Careful, BotKind::Random}, games);
            plan.setup.players.back().seat = SeatSpec::Url{snake.url()};
            const ArenaResult result = *runArena(plan);
            QCOMPARE(result.games, std::min(games, 4));
            VERIFY_CONTAINS(result.breakdown.value().cause.english(), "answered HTTP 500");
        }
    }
};

SNAKELAB_TEST(ComparisonTest)
#include "comparison_test.moc"
