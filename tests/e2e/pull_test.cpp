#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_arena.h"

#include <QDirIterator>

using namespace snakelab;
using namespace snakelab::test;

class PullTest : public QObject, Program {
    Q_OBJECT

    Run pull(const MockSnake& server, const QString& folderName, const QStringList& more = {},
             const char* token = MockArena::token) const
    {
        qputenv("BATTLESNAKE_TOKEN", token);
        return run(QStringList{"pull", folderName, "--server", server.address()} + more);
    }

    QStringList gamesIn(const QString& name) const
    {
        return QDir(path(name)).entryList({"*.snake"});
    }

private slots:
    void gamesAreFetchedOnceAndTheOwnSnakeIsMarked()
    {
        const MockArena arena({{.rival = "Mine"},
                               {},
                               {.status = "failed"},
                               {.isArchived = true},
                               {.status = "running"},
                               {.failures = {503, 500}}});
        const Run first = pull(arena.server(), "a");
        QCOMPARE(first.status, 0);
        VERIFY_CONTAINS(first.out,
                        "New games: 3. Already there: 0. Failed, archived or not over: 3.");
        for (const char* words : {"it failed on the server", "archived", "not over"}) {
            VERIFY_CONTAINS(first.err, words);
        }
        QCOMPARE(gamesIn("a").size(), 3);
        for (const QString& name : gamesIn("a")) {
            const std::string content = contentOf(path("a/" + name));
            QVERIFY(readOne(content).info.you == snakeId(1));
            QVERIFY(!asText(content).contains("s3cret") &&
                    !asText(content).contains(MockArena::token));
        }
        QCOMPARE(run(words("verify a/" + gamesIn("a").front())).status, 0);
        VERIFY_CONTAINS(run(words("analyse a --snake you")).out, "3 of 3");

        const std::size_t asked = arena.server().requests(MockArena::idOf(1)).size();
        QCOMPARE(jsonOf(pull(arena.server(), "a", words("--snake Mine --json")).out)["known"], 3);
        QCOMPARE(arena.server().requests(MockArena::idOf(1)).size(), asked);
        VERIFY_CONTAINS(pull(arena.server(), "a", words("--snake Other")).err, "there are Mine");
    }

    void aGameThatTheServerFailsAtIsFetchedNextTime()
    {
        const MockArena arena({{.failures = {500, 500, 500, 500}}, {}});
        const Run first = pull(arena.server(), "b");
        QCOMPARE(first.status, 2);
        VERIFY_CONTAINS(first.err, "HTTP 500");
        QCOMPARE(gamesIn("b").size(), 1);
        VERIFY_CONTAINS(pull(arena.server(), "b").out, "New games: 1. Already there: 1.");
    }

    void gamesThatCannotBeHadDoNotHoldUpOlderOnes()
    {
        std::vector<MockArena::Game> games(6, {.failures = {404}});
        games.emplace_back();
        const MockArena arena(games);
        VERIFY_CONTAINS(pull(arena.server(), "e").out, "New games: 1.");
    }

    void anInterruptionKeepsWhatHasCome()
    {
        const MockArena arena({{}, {.failures = {0}}});
        qputenv("BATTLESNAKE_TOKEN", MockArena::token);
        QProcess process;
        start(process, {"pull", "c", "--server", arena.server().address()});
        while (arena.server().requests(MockArena::idOf(1)).empty()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        askToEnd(process);
        const Run result = finish(process);
        VERIFY_CONTAINS(result.err, "cancelled");
        VERIFY_CONTAINS(result.out, "New games: 1.");
        QCOMPARE(gamesIn("c").size(), 1);
    }

    void theTokenGoesNowhereElse()
    {
        const MockArena arena(std::vector<MockArena::Game>(1));
        const Run refused = pull(arena.server(), "d", {}, "wrong-token-of-some-length");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "did not accept the token");
        QVERIFY(!asText(refused.out + refused.err).contains("wrong-token"));
        VERIFY_CONTAINS(pull(arena.server(), "d", {}, "").err, "BATTLESNAKE_TOKEN");
        VERIFY_CONTAINS(pull(arena.server(), "d", {}, "two\r\nlines").err, "not a token");

        qputenv("BATTLESNAKE_TOKEN", MockArena::token);
        VERIFY_CONTAINS(
            run({"play", "--cmd",
                 "python3 -c \"import os; print('[' + os.getenv('BATTLESNAKE_TOKEN', '') + ']')\""})
                .err,
            "  []");

        const MockSnake redirecting(
            [&arena](const MockSnake::Request& request) {
                request.socket->write("HTTP/1.1 307 X\r\nContent-Length: 0\r\nLocation: " +
                                      arena.server().address().toUtf8() + "/there\r\n\r\n");
            },
            "/");
        VERIFY_CONTAINS(pull(redirecting, "d").err, "another address");
        QVERIFY(arena.server().requests("/there").empty() && !QFile::exists(path("d")));
    }
};

SNAKELAB_TEST(PullTest)
#include "pull_test.moc"
