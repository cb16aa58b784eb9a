#include "core/storage/game_files.h"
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
        return "python3 \"" + fixture("snake.py") + "\" " + habit;
    }
    static QString served(const QString& bot)
    {
        return "\"" SNAKELAB_PROGRAM "\" serve --port {port} --bot " + bot;
    }

    Replay gameIn(const QString& name) const { return loadGames(path(name))->all.front(); }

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
        QVERIFY(!asText(snakeFileOf(replay)).contains("python3 "));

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

    void aSnakeThatEndsIsSaidToHaveEnded()
    {
        for (const QString habit : {"dies", "exits"}) {
            for (const char* line :
                 {"arena --games 1 -r 1", "challenge walls", "play -r 1 -o ended.snake"}) {
                const Run played = run(words(line) << "--no-timeout" << "--cmd" << command(habit));
                const QString all = asText(played.out + played.err);
                VERIFY_CONTAINS(all, "ended with status 3");
                // In a challenge it may start so near the wall that it gets there in time.
                QVERIFY2(!all.contains("refused") &&
                             (all.contains("(walls)") || !all.contains("hit the wall")),
                         qPrintable(all));
            }
            VERIFY_CONTAINS(run(words("analyse ended.snake --snake mine")).out,
                            "ended with status 3");
        }
    }

    void anAddressGetsOneGameAtATime()
    {
        for (const auto& [jobs, overlaps] : {std::pair("", false), {" --jobs 2", true}}) {
            const MockSnake snake("up");
            QCOMPARE(
                run(words("arena --games 30 -g solo --no-timeout -u " + snake.address() + jobs))
                    .status,
                0);
            int running = 0;
            int most = 0;
            for (const auto& request : snake.requests("/")) {
                running += request.target.endsWith("start") - request.target.endsWith("end");
                most = std::max(most, running);
            }
            QCOMPARE(most > 1, overlaps);
        }
    }

    void aNumberedNameIsOneSeatInEveryGame()
    {
        const QJsonObject arena = jsonOf(
            run(words(
                    "arena --games 9 -n X -n X --bot hungry --bot random -r 1 --save twins --json"))
                .out);
        for (const auto& [name, seat] : {std::pair("X", 0), {"X (2)", 1}}) {
            const Run analysed = run(words("analyse twins --snake") << name);
            QCOMPARE(analysed.status, 0);
            VERIFY_CONTAINS(
                analysed.out,
                QString("Games: 9. Losses: %1.").arg(9 - arena["seats"][seat]["wins"].toInt()));
        }
        // Release 0.2 stored both seats as "X".
        for (const QString& game : QDir(path("twins")).entryList(QDir::Files)) {
            writeFile(path("former/" + game),
                      asText(contentOf(path("twins/" + game))).replace("X (2)", "X").toStdString());
        }
        QCOMPARE(
            asText(run(words("analyse former --snake") << "X (2)").out).replace("former", "twins"),
            asText(run(words("analyse twins --snake") << "X (2)").out));
        QCOMPARE(jsonOf(run(words("arena --resume former --json")).out), arena);
    }

    void analyseTreatsEveryGameOfAFile()
    {
        std::string three;
        for (const char* seed : {"1", "2", "3"}) {
            three += run(words("play --bot random --bot hungry -o - -r") << seed).out;
        }
        writeFile(path("three.jsonl"), three);
        QCOMPARE(linesOf(run(words("analyse three.jsonl --snake random --json")).out).size(), 3);
        VERIFY_CONTAINS(shell("\"$0\" analyse - --snake random < three.jsonl").out, "Games: 3.");
        QCOMPARE(
            jsonOf(run(words("analyse three.jsonl --snake random --game 2 --json")).out)["game"],
            2);
    }

    void aGainAgainstRivalsIsOnTheEloScale()
    {
        // With hypotheses this close, neither run stops early.
        const auto eloOf = [this](const QString& rest) {
            return jsonOf(
                       run(words(
                               "compare --bot hungry --bot careful -r 1 --json --games 1200 --elo0 229 --elo1 230" +
                               rest))
                           .out)["elo"]
                .toDouble();
        };
        const double direct = eloOf("");
        QVERIFY(direct > 150);
        QVERIFY(std::abs(eloOf(" --against careful") - direct) < 60);
    }

    void junitHasWhatGitLabShows()
    {
        const MockSnake snake("down");
        QCOMPARE(run({"check", fixture("inputs/tests-other-keys.json"), "-u", snake.address(),
                      "--junit", "report.xml"})
                     .status,
                 1);
        QXmlStreamReader xml(asText(contentOf(path("report.xml"))));
        QVERIFY(xml.readNextStartElement() && xml.attributes().hasAttribute("time"));
        QCOMPARE(xml.attributes().value("tests").toInt(), 2);
        QVERIFY(xml.readNextStartElement() && xml.attributes().hasAttribute("time"));
        QCOMPARE(xml.attributes().value("file").toString(),
                 fixture("inputs/tests-other-keys.json"));
        QVERIFY(xml.readNextStartElement() && xml.name() == u"failure");
        VERIFY_CONTAINS(xml.readElementText(), "down; expected: up, left, right");
    }

    void looksNeedNoApiVersion()
    {
        QCOMPARE(playedWith("raises").info.players.back().colour, "#888888");
    }

    void aSnakeThatNeverGetsReadyShowsItsOutput()
    {
        const Run ended = run({"play", "--cmd", "echo no such module&& exit 7"});
        QCOMPARE(ended.status, 2);
        VERIFY_CONTAINS(ended.err, "ended with status 7");
        VERIFY_CONTAINS(ended.err, "\n  no such module");
        const Run deaf =
            run({"play", "--cmd", "python3 -c \"import time; time.sleep(600)\"", "--startup", "1"});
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
            way == "kill" ? program.kill() : askToEnd(program);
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
        const auto blunders = std::ranges::count_if(lines, [](const QByteArray& line) {
            const QJsonValue kind = jsonOf(line.toStdString()).value("mistake")["kind"];
            return kind == "blunder" || kind == "mistake";
        });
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
