#include "core/battlesnake/export.h"
#include "core/battlesnake/position_tests.h"
#include "core/battlesnake/snake_api.h"
#include "core/battlesnake/step_requests.h"
#include "core/bots/bot.h"
#include "core/replay/text_board.h"
#include "core/replay/verify.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace snakelab;
using namespace snakelab::test;

/// The live arena, older APIs, and positions as people keep them. The expected results in
/// `fixtures/misread` are model-labelled.
class DialectsTest : public QObject {
    Q_OBJECT

    static std::string sample(const QString& name) { return unpacked(fixture("misread/" + name)); }

    /// The game as a bot in the arena would log it.
    static QList<QByteArray> arenaLogOf(Replay replay)
    {
        replay.info.dialect = Dialect::Arena;
        QList<QByteArray> log;
        for (Turn turn = 0; turn <= replay.line().lastTurn(); ++turn) {
            log << QByteArray::fromStdString(
                requestFor(replay, replay.line().positionAt(turn), {}));
        }
        return log;
    }

private slots:
    void eachSampleGivesItsResult_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all = jsonOf(sample("expected.json"));
        for (const QString& name : all.keys()) {
            QTest::newRow(qPrintable(name)) << all[name].toObject();
        }
    }

    void eachSampleGivesItsResult()
    {
        QFETCH(const QJsonObject, expected);
        const auto games = readGames(sample(QTest::currentDataTag()));
        QVERIFY2(games, games ? "" : games.problem().cause.english().c_str());
        QJsonArray found;
        for (const Replay& replay : games->all) {
            found << QJsonObject{{"width", replay.rules().grid.width},
                                 {"height", replay.rules().grid.height},
                                 {"firstTurn", replay.line().firstTurn()},
                                 {"lastTurn", replay.line().lastTurn()},
                                 {"snakes", replay.info.players.count()}};
            QVERIFY(verify(replay.line())->empty());
            const Replay reopened = readOne(snakeFileOf(replay));
            QVERIFY(reopened.line() == replay.line() && reopened.info.you == replay.info.you &&
                    reopened.info.dialect == replay.info.dialect);
        }
        QCOMPARE(found, expected["games"].toArray());

        const Replay& replay = games->all.front();
        QCOMPARE(asText(replay.rules().mode), expected["ruleset"].toString("standard"));
        QCOMPARE(asText(notesOf(replay)).contains("--flip-y"), expected.contains("note"));
        if (expected.contains("you")) {
            QCOMPARE(asText(replay.nameOf(*replay.findSnake("you"))), expected["you"].toString());
        }
        if (expected.contains("out")) {
            QJsonArray out;
            for (const SnakeId id : replay.info.players.ids()) {
                if (const auto& fate = replay.line().last().snakes[id].elimination) {
                    QVERIFY(fate->certain);
                    out.append(QJsonArray{asText(replay.nameOf(id)), fate->turn});
                }
            }
            QCOMPARE(out, expected["out"].toArray());
        }
    }

    void anArenaLogOfAnyGameGivesThatGame()
    {
        for (int seed = 0; seed < 200; ++seed) {
            const Mode mode = std::array{Mode::Standard, Mode::Royale, Mode::Constrictor,
                                         Mode::Wrapped}[seed % 4];
            const Replay played =
                playedGame(mode, seed, seed % 8 < 4 ? BotKind::Random : BotKind::Careful);
            QByteArray log = arenaLogOf(played).join('\n');
            const Replay read = readOne(log.toStdString());
            QVERIFY2(showSameBoards(read.line(), played.line()), qPrintable(QString::number(seed)));
            QVERIFY(read.line().eliminations() == played.line().eliminations() &&
                    verify(read.line())->empty());
        }
    }

    void aFrozenSnakeGivesTheArenaAwayWithoutItsVersion()
    {
        const Replay replay =
            readOne(asText(sample("arena-standard.log.gz")).replace("v1.0.0", "v2").toStdString());
        QCOMPARE(replay.line().eliminations().size(), 3);
    }

    void aSnakeThatFreezesForNoReasonIsStillAFault()
    {
        Replay replay = replayOf(board(R"(
            > > A . . . .
            > > B . . . .
            > > C . . . .)"));
        replay.line().append({moves({Right, Right, Right})});
        Position frozen = replay.line().last();
        for (int turn = 0; turn < 2; ++turn) {
            Position next = replay.line().last();
            step(next, replay.rules(), {});
            next.replaceSnake(SnakeId{2}, frozen.snakes.back());
            replay.line().append(
                {.correction = Correction{Correction::Reason::Recorded, snapshotOf(next)}});
        }
        const Replay read = readOne(arenaLogOf(replay).join('\n').toStdString());
        QCOMPARE(failedChecks(*verify(read.line())), std::set<std::string>{"follows-rules"});
    }

    void everyMoveRequestOfTheArenaIsServedWithItsYouAlive()
    {
        for (int seed = 0; seed < 100; ++seed) {
            const Replay played = playedGame(Mode::Standard, seed, BotKind::Random);
            const auto log = arenaLogOf(played);
            for (Turn turn = 0; turn < played.line().lastTurn() &&
                                played.line().positionAt(turn).snakes[{}].isAlive();
                 ++turn) {
                const auto request = readMoveRequest(log[turn].toStdString());
                QVERIFY2(request &&
                             !validateForBots(request->replay.line().first(), played.rules()),
                         log[turn]);
            }
        }
    }

    void aRequestIsSentInTheDialectOfItsRecording()
    {
        const auto log = linesOf(sample("arena-standard.log.gz"));
        const Replay replay = readOne(snakeFileOf(readOne(sample("arena-standard.log.gz"))));
        const QJsonObject sent = jsonOf(sentRequestFor(replay, replay.line().positionAt(90), {}));
        const QJsonObject recorded = jsonOf(log[90].toStdString());
        for (const auto* key : {"id", "body", "health"}) {
            QCOMPARE(sent["board"]["snakes"][1][key], recorded["board"]["snakes"][1][key]);
        }
        QCOMPARE(sent["game"]["map"], "");
        QCOMPARE(sent["game"]["ruleset"]["version"], "v1.0.0");
    }

    void theHyphenatedModeWraps()
    {
        const QJsonObject answer = jsonOf(*answerStepRequests(sample("hyphen-mode-edge.json")));
        QCOMPARE(answer["snakes"][0]["body"][0]["x"], 0);
    }

    void exportsThatShareTheirIdAndTheirSnakesKeepTheirModes()
    {
        const auto game = [](const std::string& mode, int turn) {
            return R"({"frames":[{"turn":)" + std::to_string(turn) +
                   R"(,"snakes":[{"id":"a","health":9,"body":[[1,1]]}]}],"game":{"id":"x","width":5,"height":5,"ruleset":{"name":)" +
                   ("\"" + mode) + "\"}}}\n";
        };
        const auto games = readGames(game("wrapped", 0) + game("solo", 1));
        QCOMPARE(games->all.size(), 2);
        QCOMPARE(games->all[0].rules().mode + ' ' + games->all[1].rules().mode, "wrapped solo");
        QCOMPARE(readOne(game("solo", 0) + game("solo", 5)).line().lastTurn(), 5);
    }

    void youIsKnownOnlyWhereAllRequestsAgree()
    {
        const Replay played = playedGame(Mode::Standard, 1);
        const auto request = [&](Turn turn, int you) {
            return requestFor(played, played.line().positionAt(turn), snakeId(you)) + '\n';
        };
        QCOMPARE(readOne(request(0, 2) + request(1, 2)).info.you, snakeId(2));
        VERIFY_CONTAINS(
            readOne(request(0, 2) + request(1, 1)).findSnake("you").problem().cause.english(),
            "no one “you”");
    }

    void theApiOf2018IsTurnedOver()
    {
        const Replay replay = readOne(sample("api2018-request.json"));
        QCOMPARE(replay.line().first().food.cells(), std::vector{Cell(3, 5)});
        QCOMPARE(replay.info.you, snakeId(0));
    }

    void aTestMayBeWrittenAsJavaScript()
    {
        const auto tests = readPositionTests(R"(// The way out is up.
            { expected: ['up'], /* not left */ state: { turn: 1, you: { id: 'a' }, // mine
              board: { width: 3, height: 3, snakes: [{ id: 'a', health: 9, body: [{ x: 0, y: 0 }] }] } } };)");
        QVERIFY(tests && tests->front().expected == std::vector{Up});
        QCOMPARE(jsonOf(tests->front().request)["turn"], 1);
    }

    void bracesInALogAreStillPassedOver()
    {
        QCOMPARE(readOne("{Board:{Snakes:[{ID:a b}]}}\n{ moves: 3 }\n" + sample("you-only.json"))
                     .line()
                     .firstTurn(),
                 8);
    }

    void aRequestOf2018CanBeTurnedBack()
    {
        const std::string request = sample("api2018-request.json");
        const Position turned = readOne(request).line().first();
        const Position asWritten = readOne(request, {.flipY = true}).line().first();
        const Cell head = turned.snakes.front().body.head();
        QVERIFY(2 * head.y != turned.grid.height - 1);
        QCOMPARE(asWritten.snakes.front().body.head(),
                 Cell(head.x, turned.grid.height - 1 - head.y));
    }

    void ourTextBoardsReadBack()
    {
        for (const Mode mode : {Mode::Standard, Mode::Wrapped, Mode::Constrictor}) {
            const Replay played = playedGame(mode, 4, BotKind::Hungry);
            std::string text;
            for (Turn turn = 0; turn <= played.line().lastTurn(); ++turn) {
                text += textBoardOf(played, played.line().positionAt(turn), turn % 2 == 0) + '\n';
            }
            const Replay read = readOne(text);
            QVERIFY(showSameBoards(read.line(), played.line()));
            QCOMPARE(read.nameOf(snakeId(1)), "Amber");
        }
    }

    void anArrowBoardHasItsHeadsAndItsFaultsAreNamed()
    {
        const Position position = readOne(sample("text-board-arrows.txt")).line().first();
        QCOMPARE(position.snakes.front().body.cells(), (std::vector<Cell>{{2, 1}, {1, 1}, {0, 1}}));
        QCOMPARE(position.food.cells(), std::vector{Cell(1, 3)});
        QCOMPARE(problemIn("> 0 .\n. .\n"), "line 2: this row has 2 cells, but the first has 3");
        QCOMPARE(problemIn("> 0 .\n. . ^\n"), "line 2: “^” at (2,0) is not part of a snake");
    }

    void directionMarksInANameAreNotShown()
    {
        Replay replay = replayOf(board("A"));
        replay.info.players.front().name =
            (QString("a") + QChar(0x202E) + "b" + QChar(0x2067) + "c" + QChar(0x200F) + "€")
                .toStdString();
        QCOMPARE(replay.nameOf({}), "abc€");
    }

    void repliesAreJudgedAsTheOfficialProgramDoes()
    {
        QCOMPARE(readMoveReply(R"({"move":"up","shout":3})").reply.status, ReplyStatus::BadJson);
        QCOMPARE(readMoveReply(R"({"move":"up","shout":null})").move, Up);
        QCOMPARE(readMoveReply(R"({"move":"up","move":"left"})").move, Left);
        const Answer cut =
            readMoveReply(R"({"move":"up","shout":"\ud83d \\ud83d \ud83d\udc0d \udc0d"})");
        QCOMPARE(cut.move, Up);
        QCOMPARE(cut.reply.shout, "\uFFFD \\ud83d 🐍 \uFFFD");
    }
};

SNAKELAB_TEST(DialectsTest)
#include "dialects_test.moc"
