#include "core/net/json_server.h"
#include "core/storage/snake_writer.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"

#include <QDir>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <future>

using namespace snakelab;
using namespace snakelab::test;

/// How the real program meets the pipes, links, owners, signals and limits of a POSIX system.
class SystemPosixTest : public QObject, Program {
    Q_OBJECT

    Run run(const QString& command) const { return Program::run(command.split(' ')); }

    const std::string game = snakeFileOf(playedGame(Mode::Standard, 1));

private slots:
    void init() { writeFile(path("a.snake"), game); }

    void aFifoIsWrittenThrough()
    {
        QCOMPARE(mkfifo(qPrintable(path("pipe.snake")), 0600), 0);
        auto received = std::async(std::launch::async, [this] {
            std::ifstream in(path("pipe.snake").toStdString());
            return std::string(std::istreambuf_iterator<char>(in), {});
        });
        QCOMPARE(run("convert a.snake pipe.snake").status, 0);
        QCOMPARE(received.get(), game);
        QVERIFY(std::filesystem::is_fifo(path("pipe.snake").toStdString()));
    }

    void linksAreFollowedAndLoopsAreErrors()
    {
        QVERIFY(QFile::link("target.snake", path("link.snake")) &&
                QFile::link("loop.snake", path("loop.snake")));
        QCOMPARE(run("convert a.snake link.snake").status, 0);
        QVERIFY(QFileInfo(path("link.snake")).isSymLink() &&
                contentOf(path("target.snake")) == game);
        VERIFY_CONTAINS(run("convert a.snake loop.snake").err, "symbolic links");
    }

    void aFileKeepsItsOwnerAndMode()
    {
        const std::string name = path("theirs.snake").toStdString();
        writeFile(asText(name), "former");
        const uid_t owner = getuid() == 0 ? 1234 : getuid();
        QVERIFY(chown(name.c_str(), owner, -1) == 0 && chmod(name.c_str(), 0604) == 0);
        QCOMPARE(run("convert a.snake theirs.snake").status, 0);
        struct stat status{};
        QVERIFY(stat(name.c_str(), &status) == 0 && status.st_uid == owner &&
                (status.st_mode & 0777) == 0604);
    }

    void aSignalEndsTheWaitSavesTheGameAndTellsTheSnake()
    {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            const MockSnake snake("up");
            QFile::remove(path("cut.snake"));
            QProcess process;
            process.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); });
            start(process, {"play", "-g", "solo", "-u", snake.address(), "-t", "900000", "-d",
                            "900000", "-o", "cut.snake"});
            QVERIFY(waitUntil([&] { return !snake.requests("/move").empty(); }));
            kill(pid_t(process.processId()), signal);
            QCOMPARE(finish(process).status, 0);
            QVERIFY(readOne(contentOf(path("cut.snake"))).line().lastTurn() <= 1);
            QVERIFY(waitUntil([&] { return snake.requests("/end").size() == 1; }));
        }
    }

    void aClosedPipeDoesNotCostTheGame()
    {
        QVERIFY(run("play --bot hungry -g solo --max-turns 500 -r 1 -o whole.snake").status == 0);
        shell(
            "\"$0\" play --bot hungry -g solo --max-turns 500 -r 1 -v -o piped.snake 2>&1 | true");
        QCOMPARE(contentOf(path("piped.snake")), contentOf(path("whole.snake")));
        shell("\"$0\" challenge yourself --bot random --save failed | true");
        QVERIFY(!QDir(path("failed")).isEmpty());
    }

    void aFileInAFolderThatIsNotWritableIsLeftAlone()
    {
        writeFile(path("closed/b.snake"), "former");
        // Root is let into any folder unless it gives that right up.
        const Run refused = shell(
            QByteArray("chmod 555 closed; ") +
            (getuid() == 0 ? "setpriv --bounding-set -dac_override " : "") +
            "\"$0\" convert a.snake closed/b.snake; status=$?; chmod 755 closed; exit $status");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "the folder closed is not writable");
        QCOMPARE(contentOf(path("closed/b.snake")), "former");
    }

    void aKilledProgramLeavesNoDraft()
    {
        const auto drafts = [this] {
            return QDir(path("drafts")).entryList(QDir::Files | QDir::Hidden);
        };
        QCOMPARE(run("play --bot perfect -g classic -W 30 -H 30 -r 1 -o long.snake").status, 0);
        shell(R"sh(mkdir drafts; "$0" gif long.snake -o drafts/long.gif &
            until ls -l /proc/$!/fd | grep -q /drafts/; do kill -0 $! || exit; done; kill -9 $!; wait)sh");
        QCOMPARE(drafts(), QStringList());
    }

    void anyNameOfAFileWorks()
    {
        const Run copied = shell(
            R"sh("$0" convert a.snake :a.snake && "$0" convert :a.snake $'\xe9.snake' && "$0" verify $'\xe9.snake' && cat $'\xe9.snake' >&2 && rm $'\xe9.snake')sh");
        QCOMPARE(copied.status, 0);
        QCOMPARE(copied.err, game);
    }

    void aHugePlainFileIsRefusedUnread()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot start under a limit on memory.");
#endif
        // Reading it would take more memory than the program is given here.
        VERIFY_CONTAINS(
            shell("truncate -s 2G huge.json; ulimit -d 500000; \"$0\" info huge.json").err,
            "limit of 1024 MiB");
    }

    void serveRefusesTheConnectionsThatItCannotTake()
    {
        QProcess server;
        server.setChildProcessModifier([] {
#ifndef __SANITIZE_ADDRESS__
            const rlimit memory{4'000'000'000, 4'000'000'000};
            setrlimit(RLIMIT_AS, &memory);
#endif
        });
        const quint16 port =
            startServer(server, {"serve", "--bot", "random"}).section(':', 1).toUShort();
        const auto ask = [port](QTcpSocket& socket) {
            socket.connectToHost("127.0.0.1", port);
            socket.write("GET / HTTP/1.1\r\n\r\n");
            socket.waitForReadyRead();
            return socket.read(12);
        };
        std::deque<QTcpSocket> sockets;
        QByteArray status;
        do {
            status = ask(sockets.emplace_back());
        } while (status == "HTTP/1.1 200" && sockets.size() < 900);
        QVERIFY(std::ssize(sockets) > JsonServer::maxConnections);
        QCOMPARE(status, "HTTP/1.1 503");
        sockets.clear();
        QVERIFY(waitUntil([&] {
            QTcpSocket socket;
            QMetaObject::invokeMethod(this, [] {}, Qt::QueuedConnection);
            return ask(socket) == "HTTP/1.1 200";
        }));
        askToEnd(server);
        QCOMPARE(finish(server).status, 0);
    }

    void aLimitOnFileSizeIsAFailedWrite()
    {
        VERIFY_CONTAINS(shell("ulimit -f 1; \"$0\" convert a.snake big.jsonl").err,
                        "File too large");
    }
};

SNAKELAB_TEST(SystemPosixTest)
#include "system_posix_test.moc"
