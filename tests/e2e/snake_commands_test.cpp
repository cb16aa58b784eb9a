#include "core/battlesnake/export.h"
#include "core/battlesnake/position_tests.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"

using namespace snakelab;
using namespace snakelab::test;

class SnakeCommandsTest : public QObject, Program {
    Q_OBJECT

    const QString game = fixture("standard-4.jsonl.gz");

    static std::string testExpecting(const std::vector<Direction>& moves)
    {
        const Replay replay = replayOf(board("> > A ."));
        return positionTestJson(replay, replay.line().first(), {}, moves, "start");
    }

    /// The status of the reply, on a connection that stays open.
    static int post(QTcpSocket& socket, const QByteArray& path, const std::string& body)
    {
        socket.write("POST " + path + " HTTP/1.1\r\nContent-Length: " +
                     QByteArray::number(body.size()) + "\r\n\r\n" + body.c_str());
        QByteArray reply;
        while (!reply.endsWith('}') && socket.waitForReadyRead(60'000)) {
            reply += socket.readAll();
        }
        return reply.mid(9, 3).toInt();
    }

private slots:
    void anOfficialScriptWorksWithTheNameChanged()
    {
        const MockSnake snake("up");
        const Run result =
            run({"--verbose", "play", "-W=9", "-H", "9", "--name", "One", "--url", snake.address(),
                 "--bot", "careful", "-n", "Two", "-u", snake.address() + "/b", "-t", "60000", "-s",
                 "-g", "standard", "-m", "royale", "-vc", "-r", "-5", "--board-url", "x",
                 // Without a display this opens no window, but Windows always has one.
                 isWindows ? "--verbose" : "--browser", "--foodSpawnChance=20", "-o", "out.log",
                 "--json"});
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.err, "--board-url is ignored");
        VERIFY_CONTAINS(result.err, "\x1B[38;2;18;52;86m");
        const QJsonObject summary = jsonOf(result.out);
        QCOMPARE(summary["snakes"][1]["name"], "Two");
        const QJsonObject request = snake.requests("/b/move").front().body;
        QCOMPARE(request["you"]["id"], summary["snakes"][2]["id"]);
        QCOMPARE(request["you"]["customizations"]["head"], "fang");
        QCOMPARE(request["game"]["timeout"], 60000);
        QCOMPARE(request["board"]["width"], 9);
        QCOMPARE(run({"verify", "out.log"}).status, 0);
    }

    void aSnakeThatIsDownIsNotedAndRecorded()
    {
        const ClosedPort port;
        const Run result = run({"play", "-u", port.address(), "--no-timeout", "--json"});
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.err, "GET / of " + port.address());
        QCOMPARE(jsonOf(result.out).value("snakes")[0]["failedAnswers"][0]["status"], "refused");
        QCOMPARE(run({"play", "-u", "ftp://x"}).status, 2);
    }

    void askFindsTheTurnsThatDiffer()
    {
        const MockSnake snake("up");
        const Run result = run(
            {"ask", game, "--url", snake.address(), "--snake", "Amber", "--json", "--no-timeout"});
        QCOMPARE(result.status, 0);
        const auto lines = linesOf(result.out);
        QCOMPARE(lines.size(), 101);
        const Line line = fixtureGame("standard-4.jsonl.gz").line();
        for (int turn = 0; turn < 101; ++turn) {
            QCOMPARE(jsonOf(lines[turn].toStdString())["differs"],
                     line.record(turn + 1).moves[{}] != Up);
        }
        QCOMPARE(snake.requests("/start").size(), 1U);
        QCOMPARE(snake.requests("/end").size(), 1U);
        const ClosedPort port;
        QCOMPARE(
            run({"ask", game, "--url", port.address(), "--snake", "Amber", "--turn", "3"}).status,
            1);
        VERIFY_CONTAINS(
            run({"ask", game, "--url", snake.address(), "--snake", "Lime", "--turn", "101"}).err,
            "has no move to make");
    }

    void aDeathByFailedAnswersIsToldFromOneByLogic()
    {
        const MockSnake broken("Up");
        const MockSnake mended("down");
        run({"play", "-u", broken.address() + "/secret", "--no-timeout", "-r", "1", "-o",
             "lost.snake"});
        QVERIFY(!asText(contentOf(folder.filePath("lost.snake"))).contains("secret"));
        const Run asked = run(
            {"ask", "lost.snake", "-u", mended.address(), "--snake", "snake-1", "--no-timeout"});
        VERIFY_CONTAINS(asked.out,
                        "Turn 0: down; recorded: up, after a failed answer (invalid-move)");
        VERIFY_CONTAINS(run({"challenge", "walls", "-u", broken.address(), "--no-timeout"}).out,
                        "hit the wall, after a failed answer (invalid-move)");
        QCOMPARE(run({"play", "-u", mended.address(), "-o", "missing/game.snake"}).status, 2);
        QCOMPARE(mended.requests("/start").size(), 1U);
    }

    void checkHasAStatusForCi()
    {
        const MockSnake snake("right");
        const auto check = [&] {
            return run({"check", "tests", "--url", snake.address(), "--no-timeout"});
        };
        QDir(folder.path()).mkpath("tests/deep");
        QCOMPARE(check().status, 2);
        writeFile(folder.filePath("tests/a.json"), "\xEF\xBB\xBF" + testExpecting({Up, Right}));
        QCOMPARE(check().status, 0);
        QCOMPARE(run({"check", "tests", "-u", snake.address(), "--junit", "tests/a.json"}).status,
                 2);
        VERIFY_CONTAINS(contentOf(folder.filePath("tests/a.json")), "expected");
        writeFile(folder.filePath("tests/deep/b.json"),
                  '[' + testExpecting({Right}) + ',' + testExpecting({Up}) + ']');
        QCOMPARE(check().status, 1);
        VERIFY_CONTAINS(check().out, "FAIL  tests/deep/b.json #2: right; expected: up");
        writeFile(folder.filePath("tests/c.json"), testExpecting({}));
        QCOMPARE(check().status, 2);
        VERIFY_CONTAINS(check().err, "c.json, line 1: a test needs “expected”");
    }

    void serveRefusesBadRequestsAndGoesOn()
    {
        QProcess server;
        const QString address = startServer(server, {"serve", "--bot", "hungry"});
        QVERIFY(address.startsWith("127.0.0.1:"));
        QTcpSocket socket;
        socket.connectToHost("127.0.0.1", address.section(':', 1).toUShort());
        const Replay replay = replayOf(board("> > A ."));
        const QString good = asText(requestFor(replay, replay.line().first(), {}));
        for (const QString& bad :
             {QString("garbage"), good.leftJustified((8 << 20) + 1), QString("{}"), good.left(100),
              QString(good).replace("\"x\":2", "\"x\":99"),
              QString(good).replace("\"you\"", "\"me\""),
              QString(good).replace("\"width\":4", "\"width\":0")}) {
            QCOMPARE(post(socket, "/move", bad.toStdString()), 400);
            QCOMPARE(post(socket, "/move", good.toStdString()), 200);
        }
        QCOMPARE(post(socket, "/start", "[]"), 400);
        QCOMPARE(post(socket, "/end", good.toStdString()), 200);
        socket.close();
        QCOMPARE(run({"serve", "--bot", "random", "--port", address.section(':', 1)}).status, 2);
        QCOMPARE(run({"challenge", "food", "--url", address, "--no-timeout"}).status, 0);
        askToEnd(server);
        QCOMPARE(finish(server).status, 0);
    }

    void aServedChampionStopsThinkingAtTheRequestsTimeout()
    {
        QProcess server;
        const QString address =
            startServer(server, {"serve", "--bot", "champion", "--think", "3600000"});
        QTcpSocket socket;
        socket.connectToHost("127.0.0.1", address.section(':', 1).toUShort());
        const Replay replay = readOne(contentOf(game));
        QCOMPARE(post(socket, "/move", requestFor(replay, replay.line().first(), {})), 200);
        askToEnd(server);
        QCOMPARE(finish(server).status, 0);
    }

    void arenaAndChallengeReportAndKeepGames()
    {
        const QStringList arena{"arena", "--games", "12", "--bot", "random",
                                "--bot", "hungry",  "-r", "3"};
        const QJsonObject report =
            jsonOf(run(arena + QStringList{"--json", "--save", "games"}).out);
        QCOMPARE(report["games"], 12);
        QVERIFY(report["seats"][1]["rating"].toInt() > report["seats"][0]["rating"].toInt());
        QCOMPARE(jsonOf(run({"info", "--json", "games/game-11.snake"}).out)["seed"], "14");
        VERIFY_CONTAINS(run(arena).out, "95 % interval");

        const Run failed =
            run({"challenge", "food", "--bot", "random", "--save", "lost", "--json"});
        QCOMPARE(failed.status, 1);
        QCOMPARE(QDir(folder.filePath("lost")).entryList(QDir::Files).size(),
                 jsonOf(failed.out)["failures"].toArray().size());
        QCOMPARE(run({"challenge", "juggling", "--bot", "random"}).status, 2);
    }
};

SNAKELAB_TEST(SnakeCommandsTest)
#include "snake_commands_test.moc"
