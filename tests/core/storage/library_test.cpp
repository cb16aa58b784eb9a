#include "core/platform/files.h"
#include "core/platform/settings.h"
#include "core/replay/faults.h"
#include "core/storage/game_files.h"
#include "core/storage/library.h"
#include "core/storage/recorder.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

#include <sys/resource.h>

#include <csignal>
#include <thread>

using namespace snakelab;
using namespace snakelab::test;

class LibraryTest : public QObject {
    Q_OBJECT

    /// While it exists, no file can grow past this size, as on a disk that is full.
    struct FullDisk {
        rlimit before{};
        explicit FullDisk(rlim_t bytes)
        {
            std::signal(SIGXFSZ, SIG_IGN);
            getrlimit(RLIMIT_FSIZE, &before);
            const rlimit limit{bytes, before.rlim_max};
            setrlimit(RLIMIT_FSIZE, &limit);
        }
        ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before); }
    };

    static Replay gameByAPerson(std::uint64_t seed, int speedLevel = 5)
    {
        Rules rules = rulesFor(Mode::Classic, 8, 8);
        rules.speedLevel = speedLevel;
        Replay replay = playedGame(botSetup(rules, {BotKind::Careful}, seed));
        replay.info.players.front().seat = SeatSpec::Person();
        return replay;
    }

    static QString store(const Library& library, const Replay& replay)
    {
        Recorder recorder(library.newReplayPath(replay));
        return recorder.catchUp(replay) ? QString() : recorder.path();
    }

private slots:
    void init() { isolateUserFolders(); }

    void gamesAreKeptUnderTheDataFolder()
    {
        QVERIFY(store(Library(), gameByAPerson(1))
                    .startsWith(qEnvironmentVariable("XDG_DATA_HOME") + "/snakelab/replays/"));
    }

    void aSummaryIsCachedAndFollowsItsFile()
    {
        const Library library;
        Replay whole = gameByAPerson(1);
        whole.info.date = "2026-03-04T05:06:07Z";
        Recorder recorder(library.newReplayPath(whole));
        QVERIFY(!recorder.catchUp({whole.info, whole.line().upTo(5)}));
        QCOMPARE(library.list()->at(0).summary.turns, 5);
        QVERIFY(!recorder.catchUp(whole));
        QVERIFY(library.list()->at(0).summary == summarise(whole));
        QVERIFY(library.list()->at(0).summary == summarise(whole));
    }

    void highScoresAreByTableAndLeaveOutPracticeSabotageAndBots()
    {
        const Library library;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            store(library, gameByAPerson(seed));
        }
        store(library, gameByAPerson(4, 9));
        Replay practice = gameByAPerson(5);
        practice.info.isPractice = true;
        store(library, practice);
        Replay sabotaged = gameByAPerson(6);
        sabotaged.line() = *withFault(Fault::FoodTwice, sabotaged.line(), 30, {});
        while (!sabotaged.outcome()) {
            sabotaged.line().append({});
        }
        store(library, sabotaged);
        store(library, playedGame(botSetup(rulesFor(Mode::Classic, 8, 8), {BotKind::Perfect}, 1)));

        const auto entries = *library.list();
        const auto best = highScores(entries, scoreTableOf(gameByAPerson(1)));
        QCOMPARE(entries.size(), 7);
        QCOMPARE(best.size(), 3);
        QVERIFY(best[0].summary.score >= best[1].summary.score &&
                best[1].summary.score >= best[2].summary.score);
    }

    void aDamagedFileIsListedWithItsProblem()
    {
        const Library library;
        writeFile(library.replayFolder() + "/bad.snake", "rubbish");
        VERIFY_CONTAINS(library.list()->at(0).problem, "bad.snake, line 1");
    }

    void twoCopiesKeepEachOthersGamesAndLabels()
    {
        const QString shared = store(Library(), gameByAPerson(1));
        const auto work = [] {
            for (int game = 0; game < 40; ++game) {
                store(Library(), gameByAPerson(1));
                static_cast<void>(Library().list());
            }
        };
        std::thread other(work);
        work();
        other.join();
        QVERIFY(Library().relabel(shared, [](Label& label) { label.title = "../<b>best</b>"; }));
        QVERIFY(Library().relabel(shared, [](Label& label) { label.isFavourite = true; }));
        const auto entries = *Library().list();
        QCOMPARE(highScores(entries, entries[0].summary.table).size(), 81);
        QCOMPARE(Library().entryFor(shared).label, (Label{"../<b>best</b>", true}));
    }

    void aTrashedGameIsInTheTrash()
    {
        const Library library;
        QVERIFY(!library.moveToTrash(store(library, gameByAPerson(1))));
        QVERIFY(library.list()->empty());
        QCOMPARE(QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/Trash/files")
                     .entryList(QDir::Files)
                     .size(),
                 1);
    }

    void aFullDiskCostsNoStoredSetting()
    {
        Settings().set({{"a/first", QString(300, 'x')}, {"z/last", "kept"}});
        {
            const FullDisk disk(100);
            Settings settings;
            settings.set({{"m/new", 1}});
            QCOMPARE(settings.value("m/new"), 1);
        }
        QString path = qEnvironmentVariable("XDG_CONFIG_HOME") + "/snakelab/settings.ini";
        VERIFY_CONTAINS(contentOf(path), "last=kept");
    }

    void aFullDiskIsReportedOnceAndKeepsWhatWasRecorded()
    {
        const Replay whole = playedGame(Mode::Classic, 1, BotKind::Perfect, 3000);
        Recorder recorder(Library().newReplayPath(whole));
        QVERIFY(!recorder.catchUp({whole.info, whole.line().upTo(100)}));
        {
            const FullDisk disk(2000);
            QVERIFY(recorder.catchUp(whole));
            QVERIFY(!recorder.catchUp(whole));
        }
        QVERIFY(loadGames(recorder.path())->all.front().line().lastTurn() >= 100);
    }

    void aFailedSaveLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game");
        writeFile(path, "the old file");
        const Replay replay = playedGame(Mode::Standard, 1);
        for (const GameFormat format : gameFormatNames.values()) {
            const FullDisk disk(100);
            QVERIFY(saveGame(replay, path, format));
        }
        QVERIFY(saveGame(replay, path, GameFormat::Csv, [](double done) { return done < 0.5; }));
        QCOMPARE(contentOf(path), "the old file");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"game"});
    }
};

SNAKELAB_TEST(LibraryTest)
#include "library_test.moc"
