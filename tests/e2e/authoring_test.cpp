#include "core/storage/snake_writer.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QSemaphore>
#include <QTcpServer>
#include <QXmlStreamReader>

using namespace snakelab;
using namespace snakelab::test;

class AuthoringTest : public QObject, Program {
    Q_OBJECT

    static QString command(const QString& habit)
    {
        return "python3 '" + fixture("snake.py") + "' " + habit;
    }
    static QString served(const QString& bot)
    {
        return "'" SNAKELAB_PROGRAM "' serve --port {port} --bot " + bot;
    }
    static QStringList words(const QString& text) { return text.split(' '); }
    Replay gameIn(const QString& name) const { return readOne(contentOf(folder.filePath(name))); }

    Replay playedWith(const QString& habit) const
    {
        run(words("play -g wrapped --bot careful -r 1 --max-turns 5 --no-timeout -o game.snake")
            << "--cmd" << command(habit));
        return gameIn("game.snake");
    }

private slots:
    void outputLiesBesideItsTurn()
    {
        const Replay replay = playedWith("raises");
        QCOMPARE(replay.line().reply(2, snakeId(1)).output, "turn 1 on localhost:{port}\n");
        const Reply failed = replay.line().reply(3, snakeId(1));
        QCOMPARE(failed.status, ReplyStatus::Refused);
        VERIFY_CONTAINS(failed.output, "ValueError: no move left");
        QCOMPARE(replay.info.players.back().name, "mine");
        QVERIFY(replay.info.players.back().seat == SeatSpec::Unknown{"http"});
        QVERIFY(!asText(snakeFileOf(replay)).contains("python3 '"));

        VERIFY_CONTAINS(
            run(words("ask game.snake --snake mine --no-timeout --cmd") << command("raises")).err,
            "ValueError: no move left");

        const QString flood = asText(playedWith("chatters").line().reply(3, snakeId(1)).output);
        QCOMPARE(flood.size(), 4097);
        QVERIFY(flood.endsWith("xend\n"));
    }

    void aSnakeThatDiesIsStartedAgain()
    {
        run(words(
                "arena -g wrapped --bot careful -r 1 --games 3 --jobs 1 --max-turns 3 --no-timeout --save again")
            << "--cmd" << command("dies"));
        for (const char* name :
             {"again/game-0.snake", "again/game-1.snake", "again/game-2.snake"}) {
            const Replay replay = gameIn(name);
            QCOMPARE(replay.line().failedAnswers().size(), 1U);
            QCOMPARE(replay.line().reply(3, *replay.findSnake("mine")).status,
                     ReplyStatus::Refused);
        }
    }

    void aSnakeThatNeverGetsReadyShowsItsOutput()
    {
        const Run ended = run({"play", "--cmd", "echo no such module; exit 7"});
        QCOMPARE(ended.status, 2);
        VERIFY_CONTAINS(ended.err, "ended with status 7");
        VERIFY_CONTAINS(ended.err, "\n  no such module");
        const Run deaf = run({"play", "--cmd", "sleep 600", "--startup", "1"});
        QCOMPARE(deaf.status, 2);
        VERIFY_CONTAINS(deaf.err, "not ready within 1 s");
    }

    void childrenEndOnEveryWayOut_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"finish", "terminate", "kill"}) {
            QTest::newRow(way) << way;
        }
    }

    void childrenEndOnEveryWayOut()
    {
        QFETCH(QString, way);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        // The game cannot end before this rival has answered.
        QSemaphore mayAnswer;
        const MockSnake rival([&](const MockSnake::Request& request) {
            mayAnswer.acquire();
            request.move("up");
        });
        QProcess program;
        start(program, {"play", "--cmd", command("clings " + QString::number(server.serverPort())),
                        "--url", rival.address(), "--no-timeout"});
        QList<QTcpSocket*> children;
        while (children.size() < 2 &&
               (server.hasPendingConnections() || server.waitForNewConnection(60'000))) {
            children << server.nextPendingConnection();
        }
        if (way != "finish") {
            way == "kill" ? program.kill() : program.terminate();
        }
        mayAnswer.release(1000);
        finish(program);
        QCOMPARE(children.size(), 2);
        for (QTcpSocket* child : children) {
            QVERIFY(child->waitForDisconnected(60'000));
        }
    }

    void compareSaysWhetherItIsBetter()
    {
        const Run better = run(words("compare --bot hungry --bot random -r 1 --json"));
        QCOMPARE(better.status, 0);
        const QJsonObject json = jsonOf(better.out);
        QCOMPARE(json["verdict"], "better");
        QVERIFY(json["llr"].toDouble() > 2.94 &&
                json["interval"][0].toDouble() < json["elo"].toDouble());
        const Run worse = run(words("compare --bot random --bot hungry -r 1 --json"));
        QCOMPARE(worse.status, 1);
        QCOMPARE(jsonOf(worse.out)["verdict"], "not-better");
        const Run byName =
            run(words("compare --bot hungry --bot random --against careful careful -r 1 --json"));
        QCOMPARE(byName.status, 0);
        QCOMPARE(
            run(words(
                    "compare --bot hungry --bot random --against --bot careful --bot careful -r 1 --json"))
                .out,
            byName.out);
        QCOMPARE(run(words("compare --bot hungry --bot random --bot careful")).status, 2);

        for (const char* name : {"compare", "arena"}) {
            const Run down =
                run({name, "--games", "20", "--bot", "hungry", "--url", ClosedPort().address()});
            QCOMPARE(down.status, 2);
            VERIFY_CONTAINS(down.err, "refused");
        }
    }

    void aRunWithACommandIsResumedWithIt()
    {
        const QStringList snake{"--cmd", served("hungry"), "--no-timeout"};
        const Run begun = run(QStringList{"compare"} + snake +
                              words("--bot random --games 6 --save run --json -r 1"));
        QCOMPARE(jsonOf(begun.out)["verdict"], "undecided");
        QCOMPARE(begun.status, 1);
        QCOMPARE(run(words("compare --resume run --json")).out, begun.out);
        const Run shown = run(words("compare --resume run --games 500"));
        VERIFY_CONTAINS(shown.err, "in this order: new");
        VERIFY_CONTAINS(shown.out, "Games: 6.");
        QCOMPARE(linesOf(run(words("analyse run --snake mine")).err).size(), 1);
        QCOMPARE(run(words("compare --resume run --games 500") + snake).status, 0);
    }

    void analysePassesOverGamesWithoutTheSnake()
    {
        run(words(
            "arena --round-robin --bot random --bot careful --bot hungry --games 2 -r 1 --save duels"));
        const Run survey = run(words("analyse duels --snake random"));
        QCOMPARE(survey.status, 0);
        VERIFY_CONTAINS(survey.out, "Games: 4.");
        VERIFY_CONTAINS(survey.err, "passed over: 2");
    }

    void blundersBecomeTestsThatTheChampionPasses()
    {
        run(words("arena --bot careful --bot hunter --games 6 -r 1 --save lost"));
        writeFile(folder.filePath("lost/broken.snake"), "nothing");
        const Run survey = run(words("analyse lost --snake careful --tests blunders"));
        QCOMPARE(survey.status, 2);
        VERIFY_CONTAINS(survey.err, "lost/broken.snake");
        VERIFY_CONTAINS(survey.out, "Games: 6.");
        VERIFY_CONTAINS(survey.out, "Shorter at death");
        const auto lines = linesOf(run(words("analyse lost --snake careful --json")).out);
        QCOMPARE(lines.size(), 6);
        QCOMPARE(jsonOf(lines[5].toStdString())["file"], "lost/game-5.snake");
        const auto blunders = std::ranges::count_if(
            lines, [](const QByteArray& line) { return line.contains("\"blunder\""); });
        const QDir tests(folder.filePath("blunders"));
        QVERIFY(blunders > 0);
        QCOMPARE(tests.entryList(QDir::Files).size(), blunders);
        const QJsonObject test =
            jsonOf(contentOf(tests.filePath(tests.entryList(QDir::Files).front())));
        VERIFY_CONTAINS(test["game"].toString(), "lost/game-");
        QCOMPARE(test["turn"], test["state"]["turn"]);

        const QStringList check = words("check blunders --no-timeout --cmd");
        const Run passed = run(check + QStringList{served("champion --think 400"), "--json"});
        QCOMPARE(passed.status, 0);
        writeFile(folder.filePath("before.json"), passed.out);
        const MockSnake broken("sideways");
        const Run failed = run(words("check blunders --since before.json --junit tests.xml --url")
                               << broken.address());
        VERIFY_CONTAINS(failed.out, QString("Newly failing: %1. Newly passing: 0.").arg(blunders));
        QXmlStreamReader xml(asText(contentOf(folder.filePath("tests.xml"))));
        int failures = 0;
        while (!xml.atEnd()) {
            failures += xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"failure"
                            ? 1
                            : 0;
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(failures, blunders);
    }
};

SNAKELAB_TEST(AuthoringTest)
#include "authoring_test.moc"
