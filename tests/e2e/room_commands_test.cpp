#include "tests/e2e/program.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class RoomCommandsTest : public QObject, Program {
    Q_OBJECT

private slots:
    void twoProcessesEndWithTheSameGame()
    {
        QProcess server;
        const QString address = startServer(server, {"host"});
        QVERIFY(address.startsWith("127.0.0.1:"));
        QProcess first;
        // With this seed the round takes 16 turns.
        start(first, {"join", address, "--bot", "random", "-r", "284", "-o", "first.snake"});
        const QString code = firstLineOf(first);
        QCOMPARE(code.size(), 5);

        QProcess second;
        start(second, {"join", address, code.toLower(), "--bot", "random", "-o", "second.snake"});
        QCOMPARE(finish(second).status, 0);
        QCOMPARE(finish(first).status, 0);
        QCOMPARE(contentOf(folder.filePath("first.snake")),
                 contentOf(folder.filePath("second.snake")));
        QVERIFY(readOne(contentOf(folder.filePath("first.snake"))).outcome());
        QCOMPARE(run({"verify", "first.snake"}).status, 0);

        const Run wrong = run({"join", address, "00000", "--bot", "random"});
        QCOMPARE(wrong.status, 2);
        VERIFY_CONTAINS(wrong.err, "no room with that code");
        askToEnd(server);
        QCOMPARE(finish(server).status, 0);
    }
};

SNAKELAB_TEST(RoomCommandsTest)
#include "room_commands_test.moc"
