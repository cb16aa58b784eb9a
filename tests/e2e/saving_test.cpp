#include "core/net/json_server.h"
#include "core/storage/game_files.h"
#include "core/storage/snake_writer.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"

#include <QDir>
#include <QSemaphore>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <future>

using namespace snakelab;
using namespace snakelab::test;

/// Nothing is lost on the way out: how the real program writes files, and how it ends.
class SavingTest : public QObject, Program {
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

    void aDashIsStandardOutputAndCarriesOnlyTheFile()
    {
        QCOMPARE(run("convert a.snake -").out, game);
        QVERIFY(run("gif a.snake --last 1 -o -").out.starts_with("GIF89a"));
        const Run played = run("play --bot random -r 1 -o -");
        QVERIFY(readOne(played.out).info.notes.empty());
        VERIFY_CONTAINS(played.err, "Seed 1");
        QVERIFY(!QFile::exists(path("-")));
    }

    void linksAreFollowedAndLoopsAndReadOnlyFilesAreErrors()
    {
        QVERIFY(QFile::link("target.snake", path("link.snake")) &&
                QFile::link("loop.snake", path("loop.snake")));
        QCOMPARE(run("convert a.snake link.snake").status, 0);
        QVERIFY(QFileInfo(path("link.snake")).isSymLink() &&
                contentOf(path("target.snake")) == game);
        VERIFY_CONTAINS(run("convert a.snake loop.snake").err, "symbolic links");

        writeFile(path("locked.snake"), "former");
        QFile::setPermissions(path("locked.snake"), QFile::ReadOwner);
        VERIFY_CONTAINS(run("convert a.snake locked.snake").err, "read-only");
        QCOMPARE(contentOf(path("locked.snake")), "former");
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

    void anInputIsReplacedOnlyWhereNothingIsLost()
    {
        const std::string recording = unpacked(fixture("standard-4.jsonl.gz"));
        writeFile(path("d.jsonl"), recording);
        writeFile(path("two.snake"), game + game);
        QVERIFY(QFile::link("a.snake", path("alias.gif")));
        for (const char* command :
             {"gif a.snake -o a.snake", "gif a.snake -o alias.gif", "convert d.jsonl ./d.jsonl",
              "convert two.snake two.snake", "play --from d.jsonl --turn 3 -o d.jsonl",
              "analyse d.jsonl --snake Teal -o d.jsonl"}) {
            const Run refused = run(command);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.err, "would be lost");
        }
        QCOMPARE(shell("\"$0\" convert - d.jsonl < d.jsonl").status, 2);
        QVERIFY(contentOf(path("a.snake")) == game && contentOf(path("d.jsonl")) == recording);

        QCOMPARE(run("convert a.snake a.snake").status, 0);
        QCOMPARE(run("play --from a.snake --turn 3 -o a.snake").status, 0);
        QCOMPARE(readOne(contentOf(path("a.snake"))).variations.size(), 2);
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

    void aFailedWriteNamesItsCauseAndStopsTheArena()
    {
        VERIFY_CONTAINS(shell("ulimit -f 1; \"$0\" convert a.snake big.jsonl").err,
                        "File too large");
        const QByteArray arena = "\"$0\" arena --games 40 --bot hungry --bot random -r 1 --json";
        QVERIFY(QDir().mkpath(path("cramped/game-07.snake")));
        const Run stopped = shell(arena + " --save cramped");
        QCOMPARE(stopped.status, 2);
        VERIFY_CONTAINS(stopped.err, "game-07.snake: it is a folder");
        QCOMPARE(jsonOf(stopped.out)["games"], 7);
        QVERIFY(QDir().rmdir(path("cramped/game-07.snake")));
        QCOMPARE(run("arena --resume cramped --json").out, shell(arena).out);
    }

    void aFolderInUseIsRefused()
    {
        QSemaphore mayAnswer;
        const MockSnake snake([&](const MockSnake::Request& request) {
            mayAnswer.acquire();
            request.move("up");
        });
        QProcess first;
        start(first,
              words("arena --games 2 -g solo --no-timeout --save busy -u " + snake.address()));
        QVERIFY(waitUntil([&] { return !snake.requests("/start").empty(); }));
        const Run arena = run("arena --games 2 --bot random --save busy");
        const Run challenge = run("challenge walls --bot random --save ./busy/");
        mayAnswer.release(1000);
        QCOMPARE(finish(first).status, 0);
        for (const Run& second : {arena, challenge}) {
            QCOMPARE(second.status, 2);
            VERIFY_CONTAINS(second.err, "in use");
        }
        QCOMPARE(
            QDir(path("busy")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
            (QStringList{"game-0.snake", "game-1.snake"}));
        QCOMPARE(run("arena --games 2 --bot random --save busy").status, 0);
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

    void theContentMatchesTheName()
    {
        writeFile(path("duel.snake"), snakeFileOf(lostDuel()));
        for (const auto& [suffix, mark] :
             {std::pair<QString, std::string>(".gz", "\x1F\x8B"), {".zst", "\x28\xB5\x2F\xFD"}}) {
            const QString loser =
                asText(lostDuel().info.players[lostDuel().line().eliminations().front().snake].id);
            for (const QString& command :
                 {QString("convert a.snake "), QString("play --bot hungry -g solo -r 1 -o "),
                  "analyse duel.snake --snake " + loser + " -o "}) {
                QCOMPARE(run(command + "packed.snake" + suffix).status, 0);
                QVERIFY(contentOf(path("packed.snake" + suffix)).starts_with(mark));
                QVERIFY(loadGames(path("packed.snake" + suffix))->isOneSnakeGame());
            }
            QCOMPARE(
                run("play --bot perfect -g classic -W 10 -H 10 -r 1 -o long.jsonl" + suffix).status,
                0);
            QCOMPARE(run("play --bot perfect -g classic -W 10 -H 10 -r 1 -o long.jsonl").status, 0);
            QVERIFY(unpacked(path("long.jsonl" + suffix)) == contentOf(path("long.jsonl")));
        }
        VERIFY_CONTAINS(run("play --bot random -o game.snake.xz").err, "use .gz or .zst");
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

        writeFile(path("drafts/.snakelab-123"), "abandoned");
        writeFile(path("drafts/.snakelab-notes"), "the user's own");
        QCOMPARE(run("convert a.snake drafts/b.snake").status, 0);
        QCOMPARE(drafts(), (QStringList{".snakelab-notes", "b.snake"}));
    }

    void anInputThatChangesDuringTheGameIsKept()
    {
        const std::string changed = game + "{\"comment\":\"meanwhile\",\"turn\":1}\n";
        const MockSnake snake([&](const MockSnake::Request& request) {
            writeFile(path("a.snake"), changed);
            request.move("up");
        });
        const Run played =
            run("play --from a.snake --turn 3 --max-turns 5 -o a.snake --no-timeout -u " +
                snake.address());
        QCOMPARE(played.status, 2);
        VERIFY_CONTAINS(played.err, "saved as a-2.snake");
        QCOMPARE(contentOf(path("a.snake")), changed);
        QCOMPARE(readOne(contentOf(path("a-2.snake"))).variations.size(), 2);
    }

    void anEarlierRunIsMovedAside()
    {
        writeFile(path("runs/notes.txt"), "mine");
        for (const char* games : {"12", "3", "2"}) {
            QCOMPARE(
                run(QString("arena --bot random --bot random --save runs --games ") + games).status,
                0);
        }
        const QDir runs(path("runs"));
        QCOMPARE(runs.entryList(QDir::Files),
                 (QStringList{"game-0.snake", "game-1.snake", "notes.txt"}));
        const QStringList earlier = runs.entryList({"20*"}, QDir::Dirs);
        QCOMPARE(earlier.size(), 2);
        QCOMPARE(QDir(runs.filePath(earlier[0])).entryList(QDir::Files).size(), 12);
    }

    void aFileTooLargeToReadBackGetsAWarning()
    {
        QVERIFY(warningAboutSaved(path("a.snake")).isEmpty());
        VERIFY_CONTAINS(warningAboutSaved(path("a.snake"), {.bytes = 100}).english(),
                        "cannot open it again");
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
        server.terminate();
        QCOMPARE(finish(server).status, 0);
    }

    void aWindowThatIsToldToEndRecordsItsGameAndTellsTheSnake()
    {
        const MockSnake snake([](const MockSnake::Request& request) {
            request.turn() == 0 ? request.move("up") : void();
        });
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(SNAKELAB_PROGRAM, {"play", "--browser", "-g", "solo", "-u", snake.address(),
                                         "--no-timeout", "-o", "watched.snake"});
        QVERIFY(waitUntil([&] { return snake.requests("/move").size() == 2; }));
        process.terminate();
        QCOMPARE(finish(process).status, 0);
        QCOMPARE(readOne(contentOf(path("watched.snake"))).line().lastTurn(), 1);
        QVERIFY(waitUntil([&] { return snake.requests("/end").size() == 1; }));
    }
};

SNAKELAB_TEST(SavingTest)
#include "saving_test.moc"
