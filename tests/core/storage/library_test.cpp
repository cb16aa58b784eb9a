#include "core/platform/files.h"
#include "core/platform/settings.h"
#include "core/replay/faults.h"
#include "core/storage/game_files.h"
#include "core/storage/library.h"
#include "core/storage/recorder.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

#include <thread>

using namespace snakelab;
using namespace snakelab::test;

class LibraryTest : public QObject {
    Q_OBJECT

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
        REQUIRE_POSIX();
        const Library library;
        QVERIFY(!library.moveToTrash(store(library, gameByAPerson(1))));
        QVERIFY(library.list()->empty());
        QCOMPARE(QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/Trash/files")
                     .entryList(QDir::Files)
                     .size(),
                 1);
    }
};

SNAKELAB_TEST(LibraryTest)
#include "library_test.moc"
