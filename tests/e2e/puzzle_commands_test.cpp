#include "core/puzzles/puzzle.h"
#include "core/storage/snake_writer.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"
#include "tests/support/suite.h"

using namespace snakelab;
using namespace snakelab::test;

class PuzzleCommandsTest : public QObject {
    Q_OBJECT

    const Program program;

private slots:
    void theShippedSetIsAFileOfTestsThatBotsCanTake()
    {
        const std::string tests = program.run({"puzzles", "--json"}).out;
        QCOMPARE(linesOf(tests).size(), shippedPuzzles().size());
        QCOMPARE(jsonOf(linesOf(tests).front().toStdString()).keys(),
                 QStringList({"depth", "expected", "id", "rating", "state", "task", "themes"}));
        writeFile(program.path("tests.jsonl"), tests);
        const auto check = program.run(Program::words("check tests.jsonl --bot careful"));
        const QJsonObject careful =
            jsonOf(program.run(Program::words("challenge puzzles --bot careful --json")).out);
        QCOMPARE(check.status, 1);
        VERIFY_CONTAINS(check.out, QString("passed: %1 of").arg(careful["solved"].toInt()));
        const QJsonObject champion =
            jsonOf(program.run(Program::words("challenge puzzles --bot champion --json")).out);
        QVERIFY(champion["rating"].toInt() > careful["rating"].toInt() + 400 &&
                champion["themes"].toObject().size() == 11);
    }

    void aServerIsRatedOnAllButThePortals()
    {
        const MockSnake snake("up");
        const QJsonObject score =
            jsonOf(program
                       .run(Program::words("challenge puzzles --json --no-timeout --url " +
                                           snake.address()))
                       .out);
        QCOMPARE(score["puzzles"].toInt(), std::ssize(snake.requests("/move")));
        QVERIFY(score["leftOut"].toInt() > 0 &&
                score["solved"].toInt() * 3 < score["puzzles"].toInt());
    }

    void puzzlesAreFoundInGames()
    {
        const Puzzle& shipped = shippedPuzzles()[shippedPuzzles().size() / 2];
        writeFile(program.path("games/a.snake"), shipped.snakeFile);
        writeFile(program.path("games/copy.snake"), shipped.snakeFile);
        QCOMPARE(asText(program.run(Program::words("puzzles games --json")).out)
                     .count(asText(shipped.id)),
                 1);
        QCOMPARE(program.run(Program::words("puzzles missing.snake")).status, 2);
    }
};

SNAKELAB_TEST(PuzzleCommandsTest)
#include "puzzle_commands_test.moc"
