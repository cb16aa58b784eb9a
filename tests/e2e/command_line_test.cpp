#include "core/storage/snake_writer.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/ui/decoded_gif.h"

using namespace snakelab;
using namespace snakelab::test;

class CommandLineTest : public QObject, Program {
    Q_OBJECT

    const QString game = fixture("standard-4.jsonl.gz");

private slots:
    void infoSummarisesAsTextOrJson()
    {
        VERIFY_CONTAINS(run({"info", game}).out, "standard, 11×11, turns 0 to 101. Amber won.");
        const Run result = run({"info", "--json", "-"}, contentOf(game));
        QCOMPARE(result.err, "");
        const QJsonObject summary = jsonOf(result.out);
        QCOMPARE(summary["winner"], summary["snakes"][0]["id"]);
        QCOMPARE(summary["snakes"][1]["eliminated"]["cause"], "head-collision");
        QCOMPARE(summary["snakes"][0]["length"], 15);
    }

    void verifyEndsWithTheWorstStatus()
    {
        QCOMPARE(run({"verify", game}).status, 0);
        const Run broken = run({"verify", "--json", game, fixture("broken-body.jsonl.gz")});
        QCOMPARE(broken.status, 1);
        const QJsonObject report = jsonOf(linesOf(broken.out).at(1).toStdString());
        QVERIFY(report["ok"] == false && report["violations"][0]["turn"] == 16 &&
                report["violations"][0]["check"] == "snake-continuous");
        QCOMPARE(run({"verify", "missing", game}).status, 2);
    }

    void showPrintsABoardOrARequest()
    {
        QVERIFY(run({"show", game}).out.starts_with("Turn 101\n"));
        const QJsonObject request =
            jsonOf(run({"show", game, "--turn", "12", "--snake", "Plum", "--json"}).out);
        QVERIFY(request["turn"] == 12 && request["you"]["name"] == "Plum");
    }

    void convertKeepsEveryPosition()
    {
        for (const auto& [in, out] : {std::pair<QString, QString>(game, "a.snake"),
                                      {"a.snake", "b.jsonl"},
                                      {"b.jsonl", "c.snake"},
                                      {game, "d.png"},
                                      {game, "e.csv"}}) {
            const Run result = run({"convert", in, out});
            QCOMPARE(result.err, "");
            QCOMPARE(result.status, 0);
        }
        QVERIFY(showSameBoards(readOne(contentOf(folder.filePath("c.snake"))).line(),
                               readOne(contentOf(game)).line()));
        QCOMPARE(QImage(folder.filePath("d.png")).size(), QSize(460, 460));
    }

    void gifWritesAFrameATurnAndHoldsTheLast()
    {
        QCOMPARE(run({"gif", game, "-o", "a.gif", "--first", "10", "--last", "20", "--scoreboard",
                      "--charts", "--theme", "light"})
                     .err,
                 "");
        QCOMPARE(DecodedGif(folder.filePath("a.gif")).duration(), 10 * 10 + 200);
        VERIFY_CONTAINS(run({"gif", game, "-o", "a.gif", "--fps", "60", "--cell", "4"}).err,
                        "so it gets 50");
    }

    void stepAnswersEachLineAsItComes()
    {
        QProcess process;
        start(process, {"step"});
        for (const QByteArray& request : linesOf(contentOf(fixture("steps.jsonl"))).first(5)) {
            process.write(request + '\n');
            while (!process.canReadLine()) {
                QVERIFY(process.waitForReadyRead());
            }
            QCOMPARE(jsonOf(process.readLine().toStdString()),
                     jsonOf(request.toStdString())["expect"].toObject());
        }
        process.write("rubbish\n");
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        VERIFY_CONTAINS(process.readAllStandardError().toStdString(), "standard input, line 6: ");
    }

    void playGivesTheSameGameForTheSameSeed()
    {
        const QStringList play{"play",    "--bot", "hungry", "-n", "One", "--bot",
                               "careful", "-g",    "royale", "-W", "9",   "--json"};
        QCOMPARE(jsonOf(run(play + QStringList{"-r", "5", "-o", "one"}).out)["width"], 9);
        run(play + QStringList{"-r", "5", "-o", "two"});
        run(play + QStringList{"-r", "6", "-o", "three.snake", "--max-turns", "4"});
        QCOMPARE(contentOf(folder.filePath("one")), contentOf(folder.filePath("two")));
        QCOMPARE(readOne(contentOf(folder.filePath("three.snake"))).line().lastTurn(), 4);
        QCOMPARE(run({"verify", "one", "three.snake"}).status, 0);
    }

    void analyseWritesAnEscapeThatPassesVerify()
    {
        const QJsonObject found =
            jsonOf(run({"analyse", game, "--snake", "Teal", "--json", "-o", "escape.snake"}).out);
        QVERIFY(found["eliminatedTurn"] == 38 && found["exhaustive"] == true &&
                found["escape"]["turn"] == 37 && found["escape"]["survivesTo"] == 58);
        QCOMPARE(run({"verify", "escape.snake"}).status, 0);
        const QJsonObject summary = jsonOf(run({"info", "--json", "escape.snake"}).out);
        QVERIFY(summary["lastTurn"] == 58 && summary["snakes"][1]["eliminated"].isNull());
        QVERIFY(jsonOf(run({"analyse", game, "--snake", "Amber", "--json"}).out)["eliminatedTurn"]
                    .isNull());
    }

    void aGifCanBeReviewedCrispOrOfAGivenSize()
    {
        const auto sizeWith = [&](const QStringList& flags) {
            return run(QStringList{"gif", game, "-o", "sized.gif"} + flags).status == 0
                       ? QFileInfo(folder.filePath("sized.gif")).size()
                       : -1;
        };
        const qint64 smooth = sizeWith({});
        const qint64 crisp = sizeWith({"--crisp"});
        QVERIFY(crisp > 0 && crisp < smooth * 0.72);
        QCOMPARE(sizeWith({"--max-size", "1.5MB"}), smooth);
        const Run fitted = run({"gif", game, "-o", "sized.gif", "--max-size", "60kB"});
        const qint64 size = QFileInfo(folder.filePath("sized.gif")).size();
        QVERIFY(size <= 60'000);
        VERIFY_CONTAINS(fitted.err,
                        "It fits into " + QString::number(size) + " bytes with cells of");
        VERIFY_CONTAINS(run({"gif", game, "-o", "none.gif", "--max-size", "1kB"}).err,
                        "no settings fit");
        QVERIFY(!QFile::exists(folder.filePath("none.gif")));

        writeFile(folder.filePath("duel.snake"), snakeFileOf(lostDuel()));
        QCOMPARE(run({"gif", "duel.snake", "-o", "reviewed.gif", "--review"}).status, 0);
        QCOMPARE(std::ranges::count(DecodedGif(folder.filePath("reviewed.gif")).delays, 300), 1);
        QCOMPARE(run({"convert", "duel.snake", "duel.csv", "--extras"}).status, 0);
        VERIFY_CONTAINS(contentOf(folder.filePath("duel.csv")), ",certain,territory\n");
    }

    void analyseNamesTheMistakeThatJudgeProves()
    {
        writeFile(folder.filePath("lost.snake"), snakeFileOf(lostDuel()));
        const QJsonObject found =
            jsonOf(run({"analyse", "lost.snake", "--snake", "Fern", "--json"}).out);
        const QJsonValue mistake = found["mistake"];
        QVERIFY(mistake["kind"] == "blunder" && found["mistakes"].toArray().contains(mistake));
        QVERIFY(found["accuracy"].toDouble() > 0 && found["accuracy"].toDouble() < 1);
        const QString turn = QString::number(mistake["turn"].toInt());
        const QJsonObject verdict =
            jsonOf(run({"judge", "lost.snake", "--snake", "Fern", "--turn", turn, "--json"}).out);
        const QJsonValue played = verdict["moves"][mistake["played"].toString()];
        QVERIFY(played["chance"] == 0 && played["survival"] == 0 &&
                played["cost"] == mistake["cost"] && played["proof"]["result"] == "loses" &&
                played["proof"]["in"] == mistake["losesIn"] &&
                !played["proof"]["line"].toArray().isEmpty());
        QVERIFY(verdict["best"] == mistake["better"] && verdict["againstAll"] == false &&
                verdict["guess"] == false);
        QVERIFY(asText(run({"analyse", "lost.snake", "--snake", "Fern"}).out)
                    .startsWith("On turn " + turn + " Fern went"));
    }

    /// Teal made the best move, and a rival as long as itself drove into it.
    void analyseBlamesNoMoveForARivalsFolly()
    {
        const QJsonValue mistake =
            jsonOf(run({"analyse", game, "--snake", "Teal", "--json"}).out).value("mistake");
        QVERIFY(mistake["kind"] == "outplayed" && mistake["better"].isNull() &&
                mistake["cause"].isUndefined());
        const QJsonObject verdict =
            jsonOf(run({"judge", game, "--snake", "Teal", "--turn", "37", "--json"}).out);
        const QJsonValue played = verdict["moves"][mistake["played"].toString()];
        QVERIFY(verdict["againstAll"] == true && played["threatIn"] == 1 &&
                played["proof"].isNull() && played["cost"] == 0);
    }

    void arenaPlaysAPositionOutAndCanResumeThat()
    {
        const QStringList arena{"arena", "--from", game,      "--turn", "60", "--games", "4",
                                "--bot", "random", "--nodes", "100",    "-r", "1",       "--json"};
        const Run played = run(arena + QStringList{"--save", "playouts"});
        const QJsonArray seats = jsonOf(played.out)["seats"].toArray();
        QCOMPARE(seats.size(), readOne(contentOf(game)).line().positionAt(60).living().size());
        QVERIFY(seats[0]["name"] == "Amber" && seats[0]["wins"] == 0 && seats[0]["games"] == 4);
        QCOMPARE(run(arena).out, played.out);
        QCOMPARE(run({"arena", "--resume", "playouts", "--json"}).out, played.out);
        QCOMPARE(run({"verify", "playouts/game-0.snake"}).status, 0);
        VERIFY_CONTAINS(run({"arena", "--from", game, "--games", "4"}).err,
                        "the game is over on turn 101");
    }

    void judgeTakesEveryTurnAndSnakeOrRefuses()
    {
        const Line line = readOne(contentOf(game)).line();
        int verdicts = 0;
        for (Turn turn = 0; turn <= line.lastTurn(); ++turn) {
            verdicts += line.positionAt(turn).living().size();
        }
        QCOMPARE(
            linesOf(run({"judge", game, "--nodes", "50", "--prove", "2", "--json"}).out).size(),
            verdicts);
        VERIFY_CONTAINS(run({"judge", game, "--turn", "3", "--think", "5"}).out, "Turn 3, Teal: ");
        VERIFY_CONTAINS(run({"judge", game, "--turn", "60", "--snake", "Teal"}).err,
                        "Teal is not in the game on turn 60");
        const Run broken = run({"judge", fixture("broken-body.jsonl.gz"), "--turn", "16"});
        QCOMPARE(broken.status, 2);
        VERIFY_CONTAINS(broken.err, "turn 16 is broken");
    }

    void playGoesOnFromARecordedTurn()
    {
        QCOMPARE(run({"play", "--from", game, "--turn", "20", "-o", "same.snake"}).status, 0);
        QVERIFY(showSameBoards(readOne(contentOf(folder.filePath("same.snake"))).line(),
                               readOne(contentOf(game)).line()));
        const QJsonObject summary =
            jsonOf(run({"play", "--from", game, "--turn", "30", "--bot", "recorded", "--bot",
                        "hunter", "--max-turns", "40", "--json"})
                       .out);
        QVERIFY(summary["lastTurn"] == 40 && summary["snakes"][1]["eliminated"].isNull());
        VERIFY_CONTAINS(run({"play", "--from", game}).err, "the game is over on turn 101");
    }

    void badUsageAndBadInputEndWithStatusTwoAndTheCause_data()
    {
        writeFile(folder.filePath("empty"), "");
        writeFile(folder.filePath("frames"), "{\"Snakes\":[{\"Body\":[{\"X\":1,\"Y\":1}]}]}");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QStringList{"info", "missing"} << "missing: No such file";
        QTest::newRow("window") << QStringList{"empty"} << "empty: it is empty";
        if (!isWindows) {
            QTest::newRow("no display") << QStringList{game} << "no display";
        }
        QTest::newRow("folder") << QStringList{"show", "."} << "it is a folder";
        QTest::newRow("size") << QStringList{"show", "frames"} << "--size 11x11";
        QTest::newRow("game") << QStringList{"show", game, "--game", "2"} << "games 1 to 1";
        QTest::newRow("turn") << QStringList{"show", game, "--turn", "102"} << "turns 0 to 101";
        QTest::newRow("snake") << QStringList{"show", game, "--snake", "\x1B[2J"}
                               << "no snake is called “ [2J”";
        QTest::newRow("extension")
            << QStringList{"convert", game, "x.doc"} << ".snake, .jsonl, .csv or .png";
        QTest::newRow("target") << QStringList{"convert", game, "no/x.csv"} << "does not exist";
        QTest::newRow("range") << QStringList{"gif",     game, "-o",     "x.gif",
                                              "--first", "9",  "--last", "3"}
                               << "from 0 to 101";
        QTest::newRow("mode") << QStringList{"play", "--bot", "random", "-g", "chess"}
                              << "classic, borderless";
        QTest::newRow("bot") << QStringList{"play", "--bot", "genius"} << "random, careful";
        QTest::newRow("command") << QStringList{"inof", game} << "“inof” is no command";
        QTest::newRow("flag") << QStringList{"info", game, "--frob"} << "snakelab info --help";
    }

    void badUsageAndBadInputEndWithStatusTwoAndTheCause()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const Run result = run(arguments);
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        VERIFY_CONTAINS(result.err, cause);
    }

    void helpAndVersionSucceed()
    {
        QVERIFY(run({"--version"}).out.starts_with("snakelab 0."));
        VERIFY_CONTAINS(run({"gif", "--help"}).out, "--no-loop");
    }
};

SNAKELAB_TEST(CommandLineTest)
#include "command_line_test.moc"
