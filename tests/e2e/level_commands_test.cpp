#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace snakelab;
using namespace snakelab::test;

class LevelCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void everyListedLevelCanBePlayed()
    {
        const Program program;
        const auto levels = linesOf(program.run({"levels", "--json"}).out);
        QVERIFY(levels.size() >= 24);
        const QJsonObject doorway = jsonOf(levels[6].toStdString());
        QCOMPARE(doorway.keys(),
                 (QStringList{"goal", "name", "par", "portals", "title", "twists", "walls"}));
        QVERIFY(doorway["walls"] == 11 && doorway["portals"] == 1 && doorway["goal"] == 8);
        for (const QByteArray& level : levels) {
            QCOMPARE(program
                         .run({"play", "--level", jsonOf(level.toStdString())["name"].toString(),
                               "--bot", "careful", "--max-turns", "30", "-o", "game.snake"})
                         .status,
                     0);
            QCOMPARE(program.run({"verify", "game.snake"}).status, 0);
        }
    }

    void aDailyBoardRepeatsAndBadInputIsNamed()
    {
        const Program program;
        const QStringList daily{"play", "--daily", "2027-01-31", "--bot", "hungry"};
        VERIFY_CONTAINS(program.run(daily).out, "hungry won");
        QCOMPARE(program.run(daily).out, program.run(daily).out);
        VERIFY_CONTAINS(program.run({"play", "--daily", "2027-02-30", "--bot", "hungry"}).err,
                        "is not a date");
        VERIFY_CONTAINS(program.run({"play", "--level", "nowhere", "--bot", "hungry"}).err,
                        "not a level of the campaign");
        writeFile(program.folder.filePath("bad.level"), "goal: 1\n>A.\n.=.");
        const auto bad = program.run({"play", "--level", "bad.level", "--bot", "hungry"});
        QCOMPARE(bad.status, 2);
        VERIFY_CONTAINS(bad.err, "bad.level, line 3: “=”");
    }
    void everyLevelPassesTheChecks()
    {
        const Program program;
        for (const QFileInfo& level :
             QDir(sourcePath("resources/levels")).entryInfoList({"*.level"})) {
            QVERIFY2(program.run({"verify", level.filePath()}).status == 0,
                     qPrintable(level.fileName()));
        }
        for (const char* apples : {"1", "5"}) {
            const std::string level = std::string("title: T\ngoal: 4\napples: ") + apples +
                                      "\n......\n>A.**.\n......\n......";
            writeFile(program.path("t.level"), level);
            QCOMPARE(
                program
                    .shell(
                        "\"$0\" verify t.level && \"$0\" play --level t.level --bot hungry -o t.snake && \"$0\" verify t.snake")
                    .status,
                0);
        }
    }

    void aSlipInALevelIsNamedAndACommentIsNone()
    {
        const Program program;
        const auto causeOf = [&](const std::string& text) {
            return program.run({"info", "-"}, text).err;
        };
        VERIFY_CONTAINS(causeOf("title: T\n>a..\n>B.."), "line 2: “a” is a small letter");
        VERIFY_CONTAINS(causeOf("title: T\n.V..\n.A.."), "line 2: “V” would be the head");
        VERIFY_CONTAINS(causeOf("title: T\n.V..\n.V..\n.A.."), "“V” would be the head");
        VERIFY_CONTAINS(causeOf("title: T\ngoal 3\npar: 9\n>A.."),
                        "line 2: this line is not a setting");
        for (const char* text :
             {"# my level\ntitle: T\n####\n>A..",
              "####\n# A\ntitle: T\n# note: none\n\n# the board\n####\n>A..\n# the end"}) {
            QCOMPARE(jsonOf(program.run({"info", "-", "--json"}, text).out)["height"], 2);
        }
        QCOMPARE(causeOf("title: T\n>a..\n>b.."), "");
    }

    void aGoalOutOfReachEndsTheGame()
    {
        const Program program;
        writeFile(program.path("shut.level"), "title: T\ngoal: 1\n....#*\n>A..##\n......");
        const auto run =
            program.run({"play", "--level", "shut.level", "--bot", "careful", "--json"});
        VERIFY_CONTAINS(run.err, "out of reach");
        QCOMPARE(jsonOf(run.out)["lastTurn"], 1036);
    }
};

SNAKELAB_TEST(LevelCommandsTest)
#include "level_commands_test.moc"
