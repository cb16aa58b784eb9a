#include "core/levels/campaign.h"
#include "core/levels/daily.h"
#include "core/levels/game_kinds.h"
#include "core/levels/records.h"
#include "core/levels/splits.h"
#include "core/match/match.h"
#include "core/replay/edits.h"
#include "core/replay/position_edits.h"
#include "core/replay/verify.h"
#include "core/review/routes.h"
#include "core/storage/game_files.h"
#include "core/storage/level_file.h"
#include "core/storage/recorder.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace snakelab;
using namespace snakelab::test;

class LevelsTest : public QObject {
    Q_OBJECT

    /// The person plays these moves, and the level's own bots the rest.
    static Replay played(const Setup& level, const std::string& letters)
    {
        Replay game = *beginGame(level);
        Match match(game, seatsIn(game));
        Position position = game.line().last();
        for (const char letter : letters) {
            const auto key = Steering(std::string("UDLR").find(letter));
            match.keyboard({})->press(
                position.snakes.front().condition.dizzyTurns > 0 ? reversed(key) : key, position,
                {});
            game.line().append(match.playTurn(position));
        }
        return game;
    }

    static LibraryEntry runOn(Setup level, QDate day, Turn lastTurn = 20'000)
    {
        level.players.front().seat = BotKind::Hungry;
        Replay game = playedGame(level, lastTurn);
        game.info.players.front().seat = SeatSpec::Person();
        game.info.date = day.toString(Qt::ISODate).toStdString() + "T12:00:00Z";
        return {.summary = summarise(game)};
    }

private slots:
    void eachLevelHasAThreeStarSolution()
    {
        QVERIFY(campaign().size() == 48);
        const auto lines = linesOf(contentOf(fixture("levels/solutions.txt")));
        QCOMPARE(lines.size(), std::ssize(campaign()));
        for (const QByteArray& line : lines) {
            const Replay game = played(*findLevel(line.split(' ')[0].toStdString()),
                                       line.split(' ')[1].toStdString());
            QVERIFY2(summarise(game).stars() == 3 && verify(game.line())->empty(), line.data());
        }
    }

    void starsGoByTurnsAgainstPar()
    {
        QCOMPARE(
            (std::array{starsFor(40, 40), starsFor(41, 40), starsFor(60, 40), starsFor(61, 40)}),
            (std::array{3, 2, 2, 1}));
    }

    void aLevelIsWrittenAsItIsReadAndARematchKeepsIt()
    {
        for (const Setup& level : campaign()) {
            const Replay game = *beginGame(level);
            QVERIFY(scoreTableOf(*beginGame(rematchOf(readOne(levelFileOf(game)), {}))) ==
                    scoreTableOf(game));
            QVERIFY(beginGame(rematchOf(readOne(snakeFileOf(game)), {}))->line() == game.line());
        }
    }

    void anyPositionCanBeSavedAsALevel()
    {
        Rules rules = rulesFor(Mode::Royale);
        rules.hazardDamage = 30;
        const Replay game = playedGame(botSetup(rules, {BotKind::Hunter, BotKind::Hungry}, 4), 60);
        const QTemporaryDir folder;
        for (const Turn turn : {0, 20}) {
            QVERIFY(!saveLevel(game, turn, folder.filePath("mine.level")));
            const Replay level =
                *beginGame(*findLevel(folder.filePath("mine.level").toStdString()));
            QVERIFY(level.rules().level.title == "mine" && level.rules().hazardDamage == 30 &&
                    level.rules().closesIn);
            for (const SnakeId id : level.info.players.ids()) {
                QVERIFY(level.line().first().snakes[id].body ==
                        game.line().positionAt(turn).snakes[id].body);
                QCOMPARE(level.line().first().snakes[id].health,
                         game.line().positionAt(turn).snakes[id].health);
            }
        }
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne()
    {
        QVERIFY(
            readOne(
                "\xEF\xBB\xBF\r\n Title : Mine \r\nGOAL:2\r\n\r\n\t> A . *  \r\n . . # .\r\n\r\n") ==
            readOne("title: Mine\ngoal: 2\n>A.*\n..#."));
    }

    void aBadFileGetsItsLineAndCause_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("problem");
        QTest::newRow("key") << "gaol: 3\n>A." << "line 2: “gaol” is no setting";
        QTest::newRow("number") << "\ngoal: many\n>A." << "line 3: “goal” must be a whole number";
        QTest::newRow("twice") << "par: 1\npar: 2\n>A." << "line 3: “par” is set twice";
        QTest::newRow("twist") << "twists: fog\n>A." << "line 2: “twists” must be one of";
        QTest::newRow("rival") << "rivals: hungry\n>A." << "line 2: the board has fewer rivals";
        QTest::newRow("row") << ">A.\n...\n.." << "line 4: this row has 2 cells";
        QTest::newRow("symbol") << ">A.\n.█." << "line 3: “█” is not a symbol";
        QTest::newRow("portal") << ">A.\n.3." << "line 3: the portal “3” needs two ends";
        QTest::newRow("edge") << "...\nA.>" << "line 3: a snake lies across an edge";
        QTest::newRow("no snake") << "..*" << "line 2: the board has no snake";
        QTest::newRow("no board") << "" << "line 2: the level has no board";
    }

    void aBadFileGetsItsLineAndCause()
    {
        QFETCH(QString, rest);
        QFETCH(QString, problem);
        VERIFY_CONTAINS(problemIn("title: Mine\n" + rest.toStdString()), problem);
    }

    void aDateAlwaysGivesTheSameBoardAndEachCanBeCleared()
    {
        const QDate first(2027, 1, 31);
        QCOMPARE(asText(levelFileOf(*beginGame(dailyBoard(first)))),
                 asText(contentOf(fixture("levels/daily.level"))));
        std::set<std::uint64_t> boards;
        for (int day = 0; day < 200; ++day) {
            const Setup board = dailyBoard(QDate(2026, 1, 1).addDays(day));
            boards.insert(hashOf(beginGame(board)->line().first()));
            QCOMPARE(runOn(board, first).summary.stars(), 3);
        }
        QCOMPARE(boards.size(), 200U);
    }

    /// The first hash is that of the boards of release 0.2.
    void everyListedDayKeepsItsBoardAndItsPar()
    {
        std::uint64_t hash = 0;
        for (QDate day(2020, 1, 1); day.year() < 2028; day = day.addDays(1)) {
            if (day == QDate(2027, 1, 11)) {
                QCOMPARE(std::exchange(hash, 0), 7831197153878954538ULL);
            }
            const Setup board = dailyBoard(day);
            hash = mix(mix(hash, hashOf(beginGame(board)->line().first())), board.rules.level.par);
        }
        QCOMPARE(hash, 13947018450075050530ULL);
    }

    void theParOfALaterDayCanBeReached()
    {
        for (QDate day(2028, 1, 1); day.month() < 4; day = day.addDays(1)) {
            Setup board = dailyBoard(day);
            const auto isWithinPar = [&](BotKind bot) {
                board.players.front().seat = bot;
                return winnerOf(playedGame(board, board.rules.level.par).outcome()).has_value();
            };
            QVERIFY2(isWithinPar(BotKind::Hungry) || isWithinPar(BotKind::Careful) ||
                         isWithinPar(BotKind::Champion),
                     qPrintable(day.toString()));
        }
    }

    void starsAndStreaksAreWorkedOutFromTheGames()
    {
        const QDate today(2027, 3, 10);
        std::vector entries{runOn(campaign()[0], today), runOn(campaign()[1], today)};
        entries.back().summary.isPractice = true;
        for (const int ago : {1, 2, 4, 5, 6}) {
            entries.push_back(runOn(dailyBoard(today.addDays(-ago)), today.addDays(-ago)));
        }
        entries.push_back(runOn(dailyBoard(today.addDays(-3)), today));
        const Records records = recordsOf(entries, today);
        QVERIFY(records.stars() == 3 && records.nextLevel() == 1 && records.campaign[1].isOpen &&
                !records.campaign[2].isOpen);
        QVERIFY(records.streak == 2 && records.longestStreak == 3 && records.today.stars == 0);
        QCOMPARE(recordsOf(entries, today.addDays(1)).streak, 0);
        VERIFY_CONTAINS(lineToShare(entries[2].summary, 2), "Snakelab 2027-03-09 ★★★");
    }

    void differentRulesNeverShareATable()
    {
        const auto tableOf = [](int foods, bool hasBonus) {
            Setup setup = defaultSetup(Mode::Classic);
            setup.rules.minimumFood = foods;
            setup.rules.twists.set(Twist::Bonus, hasBonus);
            return scoreTableOf(*beginGame(setup));
        };
        QVERIFY(tableOf(40, false) == tableOf(40, false));
        QVERIFY(tableOf(40, false) != tableOf(60, false) &&
                tableOf(40, false) != tableOf(40, true));
    }

    void aDuelCountsOnlyWhenItsMatchIsOver()
    {
        Setup setup = defaultSetup(Mode::Duel);
        setup.firstTo = 2;
        for (const bool isOver : {false, true}) {
            Replay game = *beginGame(setup);
            // The rival turns into the edge, and the person goes straight on.
            while (!game.outcome()) {
                game.line().append({.moves = moves({Right, Up})});
            }
            const GameSummary summary = summarise(game);
            QCOMPARE(summary.countsForHighScore(), isOver);
            QCOMPARE(summary.score, isOver ? 2 : 1);
            setup = rematchOf(game, {});
        }
        QCOMPARE(setup.players.front().roundsWon, 0);
    }

    void unlikeMatchesHaveTheirOwnTablesAndALostOneIsNoRecord()
    {
        const auto tableOf = [](int firstTo, BotKind rival) {
            Setup setup = defaultSetup(Mode::Duel);
            setup.firstTo = firstTo;
            setup.players.back().seat = rival;
            return scoreTableOf(*beginGame(setup));
        };
        const ScoreTable table = tableOf(3, BotKind::Hunter);
        QVERIFY(table != tableOf(5, BotKind::Hunter) && table != tableOf(3, BotKind::Careful));
        const std::vector<LibraryEntry> before{
            {.summary = {.table = table, .scorer = "Fern", .roundsLost = 3}}};
        QVERIFY(!placingOf({.table = table, .score = 1, .scorer = "Fern", .roundsLost = 3}, before)
                     .isRecord());
        QVERIFY(placingOf({.table = table, .score = 3, .scorer = "Fern", .hasWon = true}, before)
                    .isRecord());
    }

    void aRoundThatDoesNotCountEndsItsMatch()
    {
        Setup setup = defaultSetup(Mode::Duel);
        setup.players.front().roundsWon = 2;
        Replay game = *beginGame(setup);
        QCOMPARE(rematchOf(game, {}).players.front().roundsWon, 2);
        game.line().append({});
        QCOMPARE(rematchOf(game, {}).players.front().roundsWon, 0);
    }

    void anEditedLevelLosesItsNameAndGivesNoApplesAway()
    {
        Replay game = *beginGame(campaign()[0]);
        QCOMPARE(rematchOf(game, {}).rules.level.name, "first-bite");
        Position edited = game.line().first();
        drawSnake(edited, {}, std::vector<Cell>{{0, 0}, {9, 0}});
        QVERIFY(!setPosition(game, edited));
        const Replay again = *beginGame(rematchOf(game, {}));
        QVERIFY(again.rules().level.name.empty() && !again.outcome() &&
                summarise(again).apples == 0);
    }

    void aRecordingIsResumedOnlyOnceNobodyWritesIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.snake");
        Replay game = played(campaign()[0], "RR");
        {
            Recorder first(path);
            QVERIFY(!first.catchUp(game));
            VERIFY_CONTAINS(Recorder(path).resume().problem().cause.english(), "another window");
        }
        writeFile(path, contentOf(path) + "{\"moves\":\"R");
        Recorder second(path);
        QVERIFY(*second.resume() == game);
        game = played(campaign()[0], "RRU");
        game.info.isPractice = true;
        QVERIFY(!second.catchUp(game));
        QVERIFY(loadGames(path)->all.front() == game);
    }

    void aSlipInALevelIsNamedAndNotPassedOver()
    {
        for (const auto& [text, cause] : {std::pair("# # xx # #\n> A . . . .", "x"),
                                          {"goal = 3\n> A . .", "not a setting"},
                                          {"> A . .\n. . . .\ngoal: 3", "above the board"},
                                          {"> A . .\n. . X .", "a wall is #"}}) {
            const auto level = readLevel(text);
            QVERIFY2(!level, text);
            VERIFY_CONTAINS(level.problem().cause.english(), cause);
        }
    }

    void theSecondCampaignIsOpenFromTheStartAndUsesEveryTwist()
    {
        const Records records = recordsOf({}, QDate(2027, 1, 1));
        QVERIFY(records.campaign[levelsPerCampaign].isOpen &&
                !records.campaign[levelsPerCampaign + 1].isOpen);
        for (const Twist twist : featuredTwists) {
            QVERIFY(std::ranges::any_of(campaign(), [twist](const Setup& level) {
                return level.rules.twists == Twists{twist};
            }));
        }
    }

    void aMazeHasOneTableForAllSeeds()
    {
        for (Setup maze : mazes()) {
            const ScoreTable table = scoreTableOf(*beginGame(maze));
            maze.seed = Seed{3};
            const std::vector runs{runOn(maze, QDate(2027, 1, 1), 3000)};
            QVERIFY2(runs.front().summary.table == table && runs.front().summary.apples > 20,
                     maze.rules.level.name.c_str());
        }
        QCOMPARE(mazes().size(), 5U);
    }

    void aRaceIsComparedAtItsLatestApple()
    {
        const std::vector<Split> best{{10}, {20}, {30}};
        const std::vector<Split> run{{8}};
        QCOMPARE(leadOf({}, best, 5), std::nullopt);
        QCOMPARE(leadOf({}, best, 13), -3);
        QCOMPARE(leadOf(run, best, 20), 2);
        QCOMPARE(leadOf(run, best, 24), -4);
        Setup level = *findLevel("quickening");
        level.players.front().seat = BotKind::Hungry;
        const Replay game = playedGame(level);
        QCOMPARE(splitsOf(game.line(), {}).back().time, game.playingTime());
    }

    void aBetterRouteCanBePlayedAndEatsSooner()
    {
        for (const char* name : {"pillars", "tight-fit", "the-vault", "bad-harvest", "aviary",
                                 "corridors", "quarry", "two-gardens", "everything"}) {
            Setup level = *findLevel(name);
            level.players.front().seat = BotKind::Random;
            level.rules.twists.set(Twist::Peaceful, true);
            const Replay game = playedGame(level, 6000);
            const std::vector<Leg> legs = *legsOf(game);
            QVERIFY2(wastedTurnsOf(legs) > 0, name);
            for (const Leg& leg : legs) {
                Line line = game.line().upTo(leg.from);
                std::ranges::for_each(leg.better,
                                      [&](const TurnRecord& record) { line.append(record); });
                QVERIFY2(leg.better.empty() || (line.meals().size() == leg.apple &&
                                                line.lastTurn() + leg.wasted() == leg.to),
                         name);
            }
        }
    }
};

SNAKELAB_TEST(LevelsTest)
#include "levels_test.moc"
