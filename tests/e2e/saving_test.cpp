#include "core/battlesnake/export.h"
#include "core/platform/shell.h"
#include "core/storage/curl_command.h"
#include "core/storage/game_files.h"
#include "core/storage/snake_writer.h"
#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"

#include <QDir>
#include <QSemaphore>

using namespace snakelab;
using namespace snakelab::test;

/// Nothing is lost on the way out: how the real program writes files, and how it ends.
class SavingTest : public QObject, Program {
    Q_OBJECT

    Run run(const QString& command) const { return Program::run(command.split(' ')); }

    const std::string game = snakeFileOf(playedGame(Mode::Standard, 1));

private slots:
    void init() { writeFile(path("a.snake"), game); }

    void aDashIsStandardOutputAndCarriesOnlyTheFile()
    {
        QCOMPARE(run("convert a.snake -").out, game);
        QVERIFY(run("gif a.snake --last 1 -o -").out.starts_with("GIF89a"));
        const Run played = run("play --bot random -r 1 -o -");
        QVERIFY(readOne(played.out).info.notes.empty());
        VERIFY_CONTAINS(played.err, "Seed 1");
        QVERIFY(!QFile::exists(path("-")));
    }

    void anInputIsReplacedOnlyWhereNothingIsLost()
    {
        const std::string recording = unpacked(fixture("standard-4.jsonl.gz"));
        writeFile(path("d.jsonl"), recording);
        writeFile(path("two.snake"), game + game);
        std::filesystem::create_hard_link(path("a.snake").toStdString(),
                                          path("alias.gif").toStdString());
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

    void aFailedWriteNamesItsCauseAndStopsTheArena()
    {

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

    void aReadOnlyFileIsLeftAlone()
    {
        writeFile(path("locked.snake"), "former");
        QFile::setPermissions(path("locked.snake"), QFile::ReadOwner);
        VERIFY_CONTAINS(run("convert a.snake locked.snake").err, "read-only");
        QCOMPARE(contentOf(path("locked.snake")), "former");
    }

    void abandonedDraftsAreRemovedButNotThoseInUse()
    {
        writeFile(path("drafts/.snakelab-123"), "abandoned");
        writeFile(path("drafts/.snakelab-456"), "being written");
        writeFile(path("drafts/.snakelab-notes"), "the user's own");
        const FileLock lock(path("drafts/.snakelab-456").toStdString());
        QCOMPARE(run("convert a.snake drafts/b.snake").status, 0);
        QCOMPARE(QDir(path("drafts")).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{".snakelab-456", ".snakelab-notes", "b.snake"}));
    }

    void aNameMayBeInAnyScript()
    {
        const QString name = "Größe/蛇 🐍 & 100%.snake";
        QVERIFY(QDir().mkpath(path("Größe")));
        QCOMPARE(Program::run({"convert", "a.snake", name}).status, 0);
        QCOMPARE(contentOf(path(name)), game);
        QCOMPARE(Program::run({"convert", name, "-"}).out, game);
        QCOMPARE(run("arena --games 2 --bot random --save 蛇の巣").status, 0);
        QCOMPARE(jsonOf(run("arena --resume 蛇の巣 --json").out)["games"], 2);
        QCOMPARE(linesOf(run("analyse 蛇の巣 --snake random --json").out).size(), 2);
        VERIFY_CONTAINS(Program::run({"info", "蛇.snake"}).err, "蛇.snake: No such file");
    }

    void aQuotedWordReachesTheProgramUnchanged()
    {
        for (const std::string word :
             {"a b", "it's", "a \"b\" & c", "$PATH %PATH%", "(a|b)^", "end \\"}) {
            const Run played = shell(QByteArray::fromStdString(
                "\"$0\" play --bot random -g solo -o - --name " + quotedForShell(word)));
            QCOMPARE(asText(readOne(played.out).info.players.front().name), asText(word));
        }
    }

    void aNameCannotLeaveTheQuotesOfACurlCommand()
    {
        Replay replay = replayOf(board("> A ."));
        replay.info.players.front().name = "'; touch x; '\n\" & echo %PATH% $PATH";
        const Position& position = replay.line().last();
        // Python stands in for curl, and prints what it was given to send.
        writeFile(path("curl.py"), "import sys; sys.stdout.write(sys.argv[4])");
        const Run sent =
            shell("python3 curl.py" +
                  QByteArray::fromStdString(curlCommandFor(replay, position, {})).sliced(4));
        QCOMPARE(sent.out, requestFor(replay, position, {}));
        QVERIFY(!QFile::exists(path("x")));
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
        askToEnd(process);
        QCOMPARE(finish(process).status, 0);
        QCOMPARE(readOne(contentOf(path("watched.snake"))).line().lastTurn(), 1);
        QVERIFY(waitUntil([&] { return snake.requests("/end").size() == 1; }));
    }
};

SNAKELAB_TEST(SavingTest)
#include "saving_test.moc"
