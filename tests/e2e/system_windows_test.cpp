#include "core/storage/snake_writer.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"

#include <QDir>

using namespace snakelab;
using namespace snakelab::test;

/// How the real program meets the wildcards, open files and consoles of Windows.
class SystemWindowsTest : public QObject, Program {
    Q_OBJECT

    const std::string game = snakeFileOf(playedGame(Mode::Standard, 1));

private slots:
    void init() { writeFile(path("a.snake"), game); }

    void theProgramExpandsWildcards()
    {
        writeFile(path("b.snake"), game);
        const Run verified = shell("\"$0\" verify *.snake");
        QCOMPARE(verified.status, 0);
        VERIFY_CONTAINS(verified.out, "b.snake");
    }

    void aPathMayBeginWithASlash()
    {
        VERIFY_CONTAINS(run(words("info /missing.snake")).err, "/missing.snake: No such file");
    }

    void standardInputIsReadAsBytes()
    {
        QCOMPARE(run(words("convert a.snake a.snake.gz")).status, 0);
        QCOMPARE(run(words("convert - -"), contentOf(path("a.snake.gz"))).out, game);
    }

    void aFileThatAnotherProgramHoldsIsLeftAlone()
    {
        writeFile(path("held/b.snake"), "former");
        QFile held(path("held/b.snake"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        QCOMPARE(run(words("convert a.snake held/b.snake")).status, 2);
        QCOMPARE(contentOf(path("held/b.snake")), "former");
        QCOMPARE(QDir(path("held")).entryList(QDir::Files | QDir::Hidden), QStringList{"b.snake"});
    }

    void controlCSavesTheGameAndTellsTheSnake()
    {
        const MockSnake snake("up");
        QProcess process;
        start(process,
              words("play -g solo -t 900000 -d 900000 -o cut.snake -u " + snake.address()));
        QVERIFY(waitUntil([&] { return !snake.requests("/move").empty(); }));
        askToEnd(process);
        QCOMPARE(finish(process).status, 0);
        QVERIFY(readOne(contentOf(path("cut.snake"))).line().lastTurn() <= 1);
        QVERIFY(waitUntil([&] { return snake.requests("/end").size() == 1; }));
    }
};

SNAKELAB_TEST(SystemWindowsTest)
#if __has_include("system_windows_test.moc")
#include "system_windows_test.moc"
#endif
