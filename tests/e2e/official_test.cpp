#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"

#include <QJsonArray>

using namespace snakelab;
using namespace snakelab::test;

class OfficialTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptSeesTheOfficialProgram()
    {
        const Program program;
        const MockSnake shouter([](const MockSnake::Request& request) {
            request.reply(R"({"move":"up","shout":"hello"})");
        });
        const auto run = program.run({"play", "--official", "-u", shouter.address(), "-n", "Up",
                                      "--bot", "careful", "-n", "Care", "-r", "-3", "-v"});
        QCOMPARE(run.status, 0);
        QVERIFY2(QRegularExpression(R"(^Game completed after \d+ turns. Care was the winner.\n$)")
                     .match(asText(run.err))
                     .hasMatch(),
                 run.err.c_str());
        VERIFY_CONTAINS(run.out, "Care");
        const auto requests = shouter.requests("move");
        const QJsonObject last = requests.back().body;
        QVERIFY(requests.size() > 1 && !QUuid::fromString(last["you"]["id"].toString()).isNull());
        QCOMPARE(last["you"]["shout"], "");
        QVERIFY(!last["game"]["ruleset"]["settings"].toObject().contains("snakelab"));
    }

    void theSurvivorIsAskedOnceMoreAndTheEndIsATurnLater()
    {
        const Program program;
        const MockSnake survivor([](const MockSnake::Request& request) {
            request.move(std::array{"up", "right", "down", "left"}[request.turn() % 4]);
        });
        const MockSnake loser("up");
        const auto run = program.run({"play", "--official", "-u", survivor.address(), "-u",
                                      loser.address(), "-r", "1", "--no-timeout", "--json"});
        const int last = jsonOf(run.out)["lastTurn"].toInt();
        QCOMPARE(survivor.requests("/move").back().turn(), last);
        QCOMPARE(loser.requests("/move").back().turn(), last - 1);
        for (const MockSnake* snake : {&survivor, &loser}) {
            QCOMPARE(snake->requests("/end").at(0).turn(), last + 1);
        }
        QCOMPARE(std::as_const(survivor.requests("/end").at(0).body)["you"]["body"],
                 std::as_const(survivor.requests("/move").back().body)["you"]["body"]);
        VERIFY_CONTAINS(run.err, QString("after %1 turns").arg(last + 1));
    }

    void everyFailureHasStatusOneAlsoThroughALink()
    {
        const Program program;
        const ClosedPort closed;
        QVERIFY(isWindows ? QFile::copy(SNAKELAB_PROGRAM, program.path("battlesnake.exe"))
                          : QFile::link(SNAKELAB_PROGRAM, program.path("battlesnake")));
        for (const auto& [flags, usualStatus] : std::vector<std::pair<QStringList, int>>{
                 {{"-u", closed.address()}, 0},
                 {{"--nonsense"}, 2},
                 {{"-g", "royale", "--shrinkEveryNTurns", "0"}, 2},
                 {{"-m", "arcade_maze"}, 0}}) {
            const QStringList play = QStringList{"play", "--bot", "random"} + flags;
            QCOMPARE(program.run(play).status, usualStatus);
            QCOMPARE(program.run(play + QStringList{"--official"}).status, 1);
            QProcess linked;
            linked.start(program.folder.filePath("battlesnake"), play);
            QCOMPARE(Program::finish(linked).status, 1);
        }
    }

    void flagsAreReadAsTheOfficialProgramReadsThem()
    {
        const Program program;
        const auto run =
            program.run({"play", "--bot",      "random",   "--bot",   "random",   "-W",    "5",
                         "-W=9", "-g",         "solo",     "-g",      "wrapped",  "-n",    "-v=1",
                         "-n",   "--official", "-s=false", "-v=true", "-v=false", "--json"});
        const QJsonObject game = jsonOf(run.out);
        QVERIFY(game["width"] == 9 && game["ruleset"] == "wrapped");
        QVERIFY(game["snakes"][0]["name"] == "-v=1" && game["snakes"][1]["name"] == "--official");
        QCOMPARE(run.err, "");
        VERIFY_CONTAINS(program.run({"play", "--bot", "random", "-cv=true"}).err, "Turn");
    }

    void mapsAreListedDescribedAndHeldToTheirLimits()
    {
        const Program program;
        const auto names = linesOf(program.run({"map", "list"}).out);
        QVERIFY(names.size() == 25 && names.front() == "arcade_maze");
        VERIFY_CONTAINS(program.run({"map", "info", "sinkholes"}).out,
                        "Max Players: 8\nBoard Sizes (WxH): 7x7 11x11 19x19\n");
        QCOMPARE(program.run({"map", "info", "volcano"}).status, 2);
        VERIFY_CONTAINS(
            program.run({"play", "--bot", "random", "-m", "healing_pools", "-W", "9"}).err,
            "7×7 11×11 19×19, not 9×11");
        VERIFY_CONTAINS(
            program.run({"play", "--bot", "random", "--bot", "random", "-m", "solo_maze"}).err,
            "takes 1 snake, not 2");
        for (const QByteArray& name : names) {
            QCOMPARE(program.run({"arena", "--games", "3", "--bot", "random", "-m", name}).status,
                     0);
        }
    }
};

SNAKELAB_TEST(OfficialTest)
#include "official_test.moc"
