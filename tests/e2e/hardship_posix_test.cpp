#include "core/storage/snake_writer.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <zstd.h>

using namespace snakelab;
using namespace snakelab::test;

/// The real program at the real limits, under the suite's cap on memory; and killed, or on a full
/// disk.
class HardshipTest : public QObject, Program {
    Q_OBJECT

    static std::string request(int side, int snakes, int turn, const std::string& extra = "0")
    {
        std::string list;
        for (int i = 0; i < snakes; ++i) {
            list += QString(R"(%1{"id":"s%2","health":9,"body":[{"x":%2,"y":0}]})")
                        .arg(i > 0 ? "," : "")
                        .arg(i)
                        .toStdString();
        }
        return QString(
                   R"({"turn":%1,"board":{"width":%2,"height":%2,"food":[],"snakes":[%3]},"extra":%4})")
            .arg(turn)
            .arg(side)
            .arg(asText(list), asText(extra))
            .toStdString();
    }

    static std::string packed(const std::string& text)
    {
        std::string bytes(ZSTD_compressBound(text.size()), 0);
        bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), text.data(), text.size(), 1));
        return bytes;
    }

    /// A game, and then so many blanks that it unpacks to `size`.
    static std::string inflatingTo(std::size_t size)
    {
        constexpr std::size_t piece = 1 << 20;
        std::string first = request(11, 1, 0) + '\n';
        first.resize(piece + size % piece, ' ');
        std::string bytes = packed(first);
        const std::string blanks = packed(std::string(piece, ' '));
        for (std::size_t i = 1; i < size / piece; ++i) {
            bytes += blanks;
        }
        return bytes;
    }

    /// Has the kernel kill this process at the moment when it asks for a file to be put on the
    /// disk. By then it has written everything, so there is no race with the kill.
    static void dieAtFirstSync()
    {
        std::array<sock_filter, 5> rules{
            {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
             BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fdatasync, 2, 0),
             BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fsync, 1, 0),
             BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
             BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS)}};
        const sock_fprog filter{rules.size(), rules.data()};
        const rlimit noCoreFile{};
        setrlimit(RLIMIT_CORE, &noCoreFile);
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
    }

private slots:
    void initTestCase()
    {
        writeFile(folder.filePath("long.snake"),
                  snakeFileOf(playedGame(botSetup(rulesFor(Mode::Classic), {BotKind::Perfect}, 1),
                                         100'000)));
    }

    void eachLimitHoldsJustAboveAndNotJustBelow()
    {
        const auto check = [this](const std::string& fits, const std::string& tooMuch,
                                  const char* named) {
            const Run below = run({"info", "-"}, fits);
            QVERIFY2(below.status == 0, below.err.c_str());
            const Run above = run({"info", "-"}, tooMuch);
            QCOMPARE(above.status, 2);
            VERIFY_CONTAINS(above.err, named);
        };
        const auto nested = [](std::size_t depth) {
            return request(11, 1, 0,
                           std::string(depth - 1, '[') + '0' + std::string(depth - 1, ']'));
        };
        check(request(256, 1, 0), request(257, 1, 0), "limit of 1 to 256");
        check(request(256, 32, 0), request(256, 33, 0), "limit of 1 to 32");
        check(request(11, 1, 0) + request(11, 1, maxTurn), request(11, 1, maxTurn + 1),
              "limit of 0 to 10000000");
        check(nested(64), nested(65), "limit of 64");
        check(inflatingTo(1 << 30), inflatingTo((1 << 30) + 1), "limit of 1024 MiB");
    }

    void theLargestGifIsWritten()
    {
        writeFile(folder.filePath("one.json"), request(11, 1, 0));
        QCOMPARE(run({"gif", "one.json", "-o", "large.gif", "--cell", "356"}).status, 0);
        QCOMPARE(run({"gif", "one.json", "-o", "large.gif", "--cell", "357"}).status, 2);
    }

    void aKillOrAFullDiskLeavesTheFormerFile_data()
    {
        QTest::addColumn<QStringList>("command");
        for (const char* command :
             {"convert long.snake kept.snake", "convert long.snake kept.csv",
              "convert long.snake kept.jsonl", "gif long.snake --every 100 -o kept.gif",
              "play --bot perfect -g classic --max-turns 99999 -r 1 -o kept.snake"}) {
            QTest::newRow(command) << QString(command).split(' ');
        }
    }

    void aKillOrAFullDiskLeavesTheFormerFile()
    {
        QFETCH(QStringList, command);
        const QString path = folder.filePath(command.back());
        writeFile(path, "former");
        QProcess cramped;
        cramped.setChildProcessModifier([] {
            const rlimit size{4000, 4000};
            setrlimit(RLIMIT_FSIZE, &size);
        });
        start(cramped, command);
        QCOMPARE(finish(cramped).status, 2);
        QCOMPARE(contentOf(path), "former");

        QProcess victim;
        victim.setChildProcessModifier(dieAtFirstSync);
        start(victim, command);
        QCOMPARE(finish(victim).status, -1);
        QCOMPARE(contentOf(path), "former");
    }

    void thirtyTwoSnakesOverManyTurnsTakeLittleMemory()
    {
        // A fifth of the largest game, in a fifth of the 1.5 GB that is allowed for that.
        Position position({64, 32, true});
        for (int y = 0; y < maxSnakes; ++y) {
            addSnake(position, {{1, y}, {0, y}});
        }
        Rules rules = rulesOn(position, Mode::Borderless);
        rules.feeding = Feeding::None;
        std::string file = snakeFileOf({replayOf(position).info, Line(rules, position)});
        const std::string line = "{\"moves\":\"" + std::string(250 * maxSnakes, 'R') + "\"}\n";
        for (int turn = 0; turn < maxTurn / 5; turn += 250) {
            file += line;
        }
        writeFile(folder.filePath("wide.snake"), file);
        QProcess process;
        process.setChildProcessModifier([] {
#ifndef __SANITIZE_ADDRESS__
            const rlimit memory{300'000'000, 300'000'000};
            setrlimit(RLIMIT_DATA, &memory);
#endif
        });
        start(process, {"info", "wide.snake"});
        VERIFY_CONTAINS(finish(process).out, "turns 0 to 2000000");
    }
};

SNAKELAB_TEST(HardshipTest)
#include "hardship_posix_test.moc"
