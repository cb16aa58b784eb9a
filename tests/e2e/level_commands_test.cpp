#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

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
        QCOMPARE(doorway.keys(), (QStringList{"goal", "name", "par", "portals", "title", "walls"}));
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
        writeFile(program.folder.filePath("bad.level"), "goal: 1\n>A.\n.?.");
        const auto bad = program.run({"play", "--level", "bad.level", "--bot", "hungry"});
        QCOMPARE(bad.status, 2);
        VERIFY_CONTAINS(bad.err, "bad.level, line 3: “?”");
    }
};

SNAKELAB_TEST(LevelCommandsTest)
#include "level_commands_test.moc"
