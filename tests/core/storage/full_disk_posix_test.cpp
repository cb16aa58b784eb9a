#include "core/platform/settings.h"
#include "core/storage/game_files.h"
#include "core/storage/library.h"
#include "core/storage/recorder.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

#include <sys/resource.h>

#include <csignal>

using namespace snakelab;
using namespace snakelab::test;

class FullDiskTest : public QObject {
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

private slots:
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

SNAKELAB_TEST(FullDiskTest)
#include "full_disk_posix_test.moc"
