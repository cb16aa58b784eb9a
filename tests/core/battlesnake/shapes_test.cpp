#include "core/battlesnake/export.h"
#include "core/maps/game_map.h"
#include "core/replay/verify.h"
#include "core/replay/wording.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class ShapesTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId a{0};
    static constexpr SnakeId b{1};

    /// A snake of three, lying in row `y` with its head at `x`.
    static QString snake(const QString& id, int x, int y, int health, const QString& more = {})
    {
        return QString(
                   R"({"id":"%1","health":%2,"body":[{"x":%3,"y":%6},{"x":%4,"y":%6},{"x":%5,"y":%6}]%7})")
            .arg(id)
            .arg(health)
            .arg(x)
            .arg(x - 1)
            .arg(x - 2)
            .arg(y)
            .arg(more);
    }

    /// A bot's log entry, on which two snakes have gone right for `turn` turns.
    static QString entry(int turn, const QString& ids = "ab", const QString& more = {})
    {
        return QString(R"({%1"turn":%2,"board":{"width":11,"height":7,"food":[],"snakes":[%3,%4]}})"
                       "\n")
            .arg(more)
            .arg(turn)
            .arg(snake(ids[0], 2 + turn, 1, 100 - turn), snake(ids[1], 2 + turn, 4, 100 - turn));
    }

    static QString frame(int turn, const QString& more = {})
    {
        return QString(R"({"Turn":%1,"Snakes":[%2,%3],"Food":null})")
            .arg(turn)
            .arg(snake("a", 2 + turn, 1, 100 - turn, more), snake("b", 2 + turn, 4, 100 - turn));
    }

    static Replay read(const QString& text, const ReadOptions& options = {})
    {
        return readOne(text.toStdString(), options);
    }

    /// A game as a bot that was not the one to die would log it, with no mode or settings.
    static std::string bareLogOf(const Replay& replay)
    {
        QByteArray log;
        for (Turn turn = 0; turn <= replay.line().lastTurn(); ++turn) {
            QJsonObject request = jsonOf(requestFor(replay, replay.line().positionAt(turn), a));
            request.remove("game");
            request.remove("you");
            log += QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n';
        }
        return log.toStdString();
    }

private slots:
    void anEventStreamAgreesWithTheOutputFile()
    {
        const Replay events = fixtureGame("standard-4.events.jsonl.gz");
        const Replay output = fixtureGame("standard-4.jsonl.gz");
        QVERIFY(showSameBoards(events.line(), output.line()));
        QCOMPARE(events.info.players, output.info.players);
        QCOMPARE(events.line().last().snakes[b].elimination,
                 (Elimination{38, Cause::Head, SnakeId{3}}));
    }

    void anEngineGameIsFoundUnderAnyWrapperAndInAnyOrder()
    {
        const QString game =
            R"({"ID":"g","Width":11,"Height":7,"Ruleset":{"name":"royale","damagePerTurn":"20"}})";
        const QString frames = '[' + frame(0) + ',' + frame(1) + ']';
        for (const QString pattern :
             {R"({"game":%1,"frames":%2})", R"({"frames":%2,"game":%1})",
              R"({"a":[{"b":{"game":{"Game":%1},"frames":{"count":2,"frames":%2}}}]})",
              "{\"Game\":%1}\n{\"Frames\":%2}"}) {
            const Replay replay = read(pattern.arg(game, frames));
            QCOMPARE(notesOf(replay), "");
            QCOMPARE(replay.rules().grid, (Grid{11, 7}));
            QCOMPARE(replay.rules().hazardDamage, 20);
            QCOMPARE(replay.line().lastTurn(), 1);
        }
    }

    void framesAloneNeedABoardSize()
    {
        const QString frames = '[' + frame(0) + ']';
        QCOMPARE(readGames(frames.toStdString()).problem().kind, Problem::Kind::NeedsBoardSize);
        VERIFY_CONTAINS(notesOf(read(frames, {.size = BoardSize{9, 8}})), "9×8 was given");
    }

    void failedAnswersAreToldApart()
    {
        const Replay replay = read(frame(0) + frame(1, R"(,"Latency":"timeout")") +
                                       frame(2, R"(,"Latency":"","StatusCode":502)") +
                                       frame(3, R"(,"Error":"dial tcp: connection refused")") +
                                       frame(4, R"(,"Latency":"41","StatusCode":200,"Shout":"hi")"),
                                   {.size = BoardSize{11, 7}});
        QCOMPARE(describeFailure(replay.line().reply(1, a)).english(), "timed out");
        QCOMPARE(describeFailure(replay.line().reply(2, a)).english(), "answered HTTP 502");
        QCOMPARE(replay.line().reply(3, a).status, ReplyStatus::Refused);
        QCOMPARE(replay.line().reply(4, a),
                 (Reply{.latency = std::chrono::milliseconds(41), .shout = "hi"}));
        QCOMPARE(replay.line().failedAnswers().size(), 3);
    }

    void anOldEngineOmitsZerosAndNamesCausesOtherwise()
    {
        const Replay replay = read(
            R"({"Turn":9,"Snakes":[{"ID":"a","Body":[{"X":1},{}],"Death":{"Cause":"self-collision","Turn":4}},
                                       {"ID":"b","Body":[{"Y":3}],"Health":7}]})",
            {.size = BoardSize{5, 5}});
        QCOMPARE(replay.line().last().snakes[a].body.cells(), (std::vector<Cell>{{1, 0}, {0, 0}}));
        QCOMPARE(replay.line().last().snakes[a].elimination, (Elimination{4, Cause::Self, a}));
    }

    void oneRequestOpensHoweverItIsWrapped()
    {
        const QString request = entry(3).trimmed();
        const Position expected = read(request).line().first();
        const QString quoted = QJsonDocument(QJsonObject{{"message", "got " + request}}).toJson();
        const QString python = QString(request).replace('"', '\'').replace(
            "'food'", "'ok': True, 'shout': None, 'name': \"it's\", 'food'");
        for (const QString& text : {"{\"state\":" + request + ",\"expected\":[\"up\"]}",
                                    "{\"payload\":" + request + '}', python, quoted}) {
            QVERIFY2(read(text).line().first() == expected, qPrintable(text));
        }
    }

    void theBodyOutranksHeadLengthAndYou()
    {
        const Replay replay = read(
            R"({"you":)" + snake("a", 9, 0, 1) + R"(,"board":{"width":11,"height":7,"snakes":[)" +
            snake("a", 2, 1, 50, R"(,"head":{"x":7,"y":7},"length":99)") + "]}}");
        QCOMPARE(replay.line().last().snakes[a].body.cells(),
                 (std::vector<Cell>{{2, 1}, {1, 1}, {0, 1}}));
        QCOMPARE(replay.line().last().snakes[a].heading, Right);
    }

    void aLogIsSortedAndItsGapsKeepTheirNumbers()
    {
        const Replay replay = read("starting up {'port': <socket>}\n" + entry(1) + entry(0) +
                                   entry(1) + "move: up\n" + entry(5) + entry(6));
        QCOMPARE(replay.line().gaps(), (std::vector{std::pair(2, 4)}));
        QVERIFY(verify(replay.line())->empty());
        for (const auto* note :
             {"Repeats of a turn were skipped: 1", "out of order", "Missing turns: 2–4",
              "not JSON were skipped: 2, the first being line 1"}) {
            VERIFY_CONTAINS(notesOf(replay), note);
        }
    }

    void aLogLineMayQuoteSomethingBeforeAColon()
    {
        QCOMPARE(read(entry(0) + "Post \"/move\": context deadline exceeded\n" + entry(1))
                     .line()
                     .lastTurn(),
                 1);
        VERIFY_CONTAINS(
            problemIn(
                (entry(0) + entry(1).replace(":", ": ").replace(",", ", ").mid(5)).toStdString()),
            "line 2: ");
    }

    void anEngineGameWithAFrameALineMayBeCutOff()
    {
        const QString text = "{\"game\":{\"Width\":11,\"Height\":7},\"frames\":[\n" + frame(0) +
                             ",\n" + frame(1) + ",\n" + frame(2);
        QCOMPARE(read(text.chopped(30)).line().lastTurn(), 1);
    }

    void aLimitHoldsInsideAQuotedRequest()
    {
        const QJsonObject line{{"message", entry(0).replace("11", "300")}};
        VERIFY_CONTAINS(
            problemIn(entry(1).toStdString() + QJsonDocument(line).toJson().toStdString()),
            "line 2: “width” is 300");
    }

    void snakesWithoutIdsAreFollowedByWhereTheyAre()
    {
        Replay played = replayOf(board("A < < . > > B . ."));
        played.info.players = PerSnake<Player>(2, {.name = "twin"});
        played.line().append({});
        QCOMPARE(winnerOf(readOne(bareLogOf(played)).outcome()), b);
    }

    void interleavedGamesAreToldApart()
    {
        const auto lastTurns = [](const QString& log) {
            std::vector<Turn> turns;
            for (const auto games = readGames(log.toStdString());
                 const Replay& replay : games->all) {
                turns.push_back(replay.line().lastTurn());
            }
            return turns;
        };
        QCOMPARE(lastTurns(entry(0) + entry(0, "cd") + entry(1) + entry(1, "cd") + entry(2)),
                 (std::vector{2, 1}));
        const QString one = R"("game":{"id":"1"},)";
        const QString two = R"("game":{"id":"2"},)";
        QCOMPARE(lastTurns(entry(0, "ab", one) + entry(0, "ab", two) + entry(1, "ab", one)),
                 (std::vector{1, 0}));
        QCOMPARE(lastTurns(entry(0) + entry(1) + entry(0, "ba")), (std::vector{1, 0}));
        QCOMPARE(lastTurns(asText(contentOf(fixture("odd-names.jsonl"))).repeated(2)),
                 (std::vector{19, 19}));
    }

    void aMissingModeAndDamageAreWorkedOut()
    {
        for (const Mode mode :
             {Mode::Standard, Mode::Wrapped, Mode::Constrictor, Mode::WrappedConstrictor}) {
            Rules rules = onMap(rulesFor(mode), *findMap("royale"));
            rules.hazardDamage = 9;
            rules.shrinkEvery = 4;
            const Replay replay =
                readOne(bareLogOf(playedGame(botSetup(rules, std::vector(4, BotKind::Random), 3))));
            // Standard rules with hazards that close in are royale.
            QCOMPARE(replay.rules().mode, mode == Mode::Standard ? "royale" : rules.mode);
            QVERIFY(verify(replay.line())->empty());
            VERIFY_CONTAINS(notesOf(replay), "names no mode");
            if (rules.growth != Growth::Constrictor) {
                QCOMPARE(replay.rules().hazardDamage, 9);
            }
        }
    }

    void theUserMayChangeTheRules()
    {
        const Replay replay = read(entry(0), {.mode = Mode::Wrapped, .hazardDamage = 50});
        QVERIFY(replay.rules().grid.wraps && replay.rules().hazardDamage == 50);
    }

    void anUnknownModeIsShownAsRecorded()
    {
        const Replay replay =
            read(entry(0, "ab", R"("game":{"ruleset":{"name":"squad"},"map":"moon"},)"));
        QCOMPARE(replay.rules().mode, "squad");
        QCOMPARE(replay.rules().map, "moon");
        VERIFY_CONTAINS(notesOf(replay), "“squad” is unknown");
    }

    void aFileFrom2019CanBeTurnedOver()
    {
        QCOMPARE(read(entry(0), {.flipY = true}).line().last().snakes[a].body.head(), Cell(2, 5));
    }

    void oldApisAndLogsWithoutBodiesAreRefusedByName()
    {
        VERIFY_CONTAINS(problemIn(R"({"width":5,"height":5,"snakes":[{"coords":[[0,0]]}]})"),
                        "API of 2017");
        VERIFY_CONTAINS(problemIn(R"({"object":"world","snakes":{"data":[]}})"),
                        "no board with snakes");
        VERIFY_CONTAINS(problemIn(R"({"turn":1,"snakes":[{"id":"a","head":{"x":1,"y":1}}]})"),
                        "does not record the snakes’ bodies");
    }

    void noWinnerIsInventedAndAStatedOneIsKept()
    {
        const QString result = R"({"winnerId":"%1","winnerName":"","isDraw":false})";
        QCOMPARE(read(entry(0) + result.arg("")).outcome(), std::nullopt);
        const Replay old = read(entry(0) + result.arg("b"));
        QCOMPARE(winnerOf(old.outcome()), b);
        VERIFY_CONTAINS(notesOf(old), "leaves out the game’s last turn");
    }

    void aVanishedSnakeGetsTheLikeliestCauseAndSaysSo()
    {
        Replay played = replayOf(board("> > > A . B < <"));
        played.line().append({});
        const Replay replay = readOne(bareLogOf(played));
        QCOMPARE(describe(replay, *replay.line().last().snakes[b].elimination).english(),
                 "probably lost a head-to-head with Fern");
    }

    void aCauseThatEveryMoveGivesIsCertain()
    {
        Replay played = replayOf(board("> > A . . . B < <"));
        Position first = played.line().first();
        first.snakes[b].health = 1;
        played.line() = Line(played.rules(), first);
        played.line().append({});
        QCOMPARE(readOne(bareLogOf(played)).line().last().snakes[b].elimination,
                 (Elimination{1, Cause::OutOfHealth}));
    }

    void thirtyTwoSnakesMayVanishAtOnce()
    {
        Position crowd(Grid{32, 3});
        for (int x = 0; x < 32; ++x) {
            addSnake(crowd, {{x, 2}, {x, 1}, {x, 0}});
        }
        Replay played = replayOf(crowd);
        played.line().append({});
        const Replay replay = readOne(bareLogOf(played));
        QCOMPARE(replay.line().eliminations().size(), 32);
        QVERIFY(std::ranges::none_of(replay.line().last().snakes, [](const Snake& snake) {
            return snake.elimination->certain;
        }));
        QVERIFY(verify(replay.line())->empty());
    }

    void aPositionThatBreaksTheRulesOpensAsItIs()
    {
        const Replay replay = read(entry(0) + entry(1).replace("\"health\":99", "\"health\":77"));
        QCOMPARE(replay.line().last().snakes[a].health, 77);
        QCOMPARE(describe(replay, verify(replay.line())->front()).english(),
                 "#1: health is 77, but the rules give 99 at (3,1)");
    }
};

SNAKELAB_TEST(ShapesTest)
#include "shapes_test.moc"
