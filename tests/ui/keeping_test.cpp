#include "core/net/http_seat.h"
#include "core/platform/save_file.h"
#include "core/storage/library.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"

#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QTemporaryDir>

using namespace snakelab;
using namespace snakelab::test;

/// The window keeps what the user has made: saved files, backups, and settings shared with others.
class KeepingTest : public QObject {
    Q_OBJECT

    const QTemporaryDir folder;
    const std::string game = snakeFileOf(playedGame(Mode::Standard, 1));

    static bool waitUntilSaved(Driver& ui)
    {
        return waitUntil([&] { return !ui.state.session->history().isModified(); });
    }

private slots:
    void saveGoesToTheOpenSnakeFileAndSaveAsAsks()
    {
        Driver ui;
        writeFile(folder.filePath("a.snake"), game);
        ui.open(folder.filePath("a.snake"));
        ui.trigger("bookmark");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(waitUntilSaved(ui));
        QCOMPARE(readOne(contentOf(folder.filePath("a.snake"))).annotations().bookmarks,
                 std::set{0});

        ui.trigger("bookmark");
        ui.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        ui.chooseFile(folder.filePath("b.snake"));
        QVERIFY(waitUntilSaved(ui));
        QCOMPARE(ui.window.windowTitle(), "b.snake – Snakelab");
        ui.trigger("cutAfter");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(waitUntilSaved(ui));
        QCOMPARE(readOne(contentOf(folder.filePath("b.snake"))).variations.size(), 2);
        QCOMPARE(readOne(contentOf(folder.filePath("a.snake"))).variations.size(), 1);
    }

    void aFileThatHasChangedIsNotReplacedUnasked_data()
    {
        QTest::addColumn<bool>("fileIsOurs");
        QTest::addColumn<bool>("windowIsOurs");
        QTest::newRow("saveCopy") << false << true;
        QTest::newRow("reloadFile") << false << false;
        QTest::newRow("replaceFile") << true << true;
    }

    void aFileThatHasChangedIsNotReplacedUnasked()
    {
        QFETCH(bool, fileIsOurs);
        QFETCH(bool, windowIsOurs);
        const QString choice = QTest::currentDataTag();
        const QString path = folder.filePath(choice + ".snake");
        Driver ui;
        writeFile(path, game);
        ui.open(path);
        ui.trigger("bookmark");
        writeFile(path, game + "{\"comment\":\"theirs\",\"turn\":1}\n");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        ui.click(choice, &ui.dialog("QMessageBox"));
        QVERIFY(waitUntil(
            [&] { return !ui.state.session->history().isModified() && !Job::isAnyRunning(); }));
        QCOMPARE(readOne(contentOf(path)).annotations().comments.empty(), fileIsOurs);
        QCOMPARE(ui.state.session->replay().annotations().comments.empty(), windowIsOurs);
        QVERIFY(readOne(contentOf(ui.state.session->file().path)) == ui.state.session->replay());

        // The next save finds nothing new.
        ui.trigger("cutAfter");
        ui.trigger("save");
        QVERIFY(waitUntilSaved(ui));
    }

    void aCompressedFileStaysCompressed()
    {
        Driver ui;
        for (const QString& path :
             {folder.filePath("c.snake.gz"), folder.filePath("c.snake.zst")}) {
            QVERIFY(!saveFile(path, game));
            const std::string mark = contentOf(path).substr(0, 2);
            ui.open(path);
            ui.trigger("bookmark");
            ui.trigger("save");
            QVERIFY(waitUntilSaved(ui));
            QVERIFY(mark != "{\"" && contentOf(path).starts_with(mark));
            QCOMPARE(readOne(contentOf(path)).annotations().bookmarks, std::set{0});
        }
    }

    void saveAsksWhereTheOpenFileIsInTheLibrary()
    {
        Driver ui;
        const QString path = Library().replayFolder() + "/kept.snake";
        writeFile(path, game);
        ui.open(path);
        ui.trigger("bookmark");
        ui.trigger("save");
        ui.chooseFile(folder.filePath("copy.snake"));
        QVERIFY(waitUntilSaved(ui));
        QCOMPARE(contentOf(path), game);
    }

    void anExportDoesNotReplaceTheOpenFile()
    {
        Driver ui;
        const std::string recording = unpacked(fixture("standard-4.jsonl.gz"));
        writeFile(folder.filePath("d.jsonl"), recording);
        ui.open(folder.filePath("d.jsonl"));
        for (const char* action : {"save", "exportJsonl"}) {
            ui.trigger(action);
            static_cast<QFileDialog&>(ui.dialog("QFileDialog"))
                .setOption(QFileDialog::DontConfirmOverwrite);
            ui.chooseFile(folder.filePath("d.jsonl"));
            VERIFY_CONTAINS(ui.notices(), "would be lost");
            ui.trigger("dismiss");
        }
        QCOMPARE(contentOf(folder.filePath("d.jsonl")), recording);
    }

    void everyBackupIsOfferedAndADamagedOneOnlyOnce()
    {
        isolateUserFolders();
        const QDir backups(Library().unsavedFolder());
        writeFile(backups.filePath("1.snake"), game);
        writeFile(backups.filePath("2.snake"), game);
        {
            Driver ui(Driver::Kept);
            QCOMPARE(ui.notices().count("unsaved changes"), 2);
            ui.click("alternative");
            ui.click("alternative");
            QVERIFY(backups.entryList(QDir::Files).isEmpty());
        }
        writeFile(backups.filePath("3.snake"), "damaged");
        {
            Driver ui(Driver::Kept);
            ui.click("offer");
            VERIFY_CONTAINS(ui.notices(), "3.snake.damaged");
        }
        QCOMPARE(Driver(Driver::Kept).notices(), "");
    }

    void workThatIsAbandonedAtASignalIsOfferedNextTime()
    {
        {
            Driver ui;
            ui.open(fixture("standard-4.jsonl.gz"));
            ui.trigger("bookmark");
            ui.state.recovery.abandonAll();
        }
        Driver ui(Driver::Kept);
        ui.click("offer");
        QCOMPARE(ui.state.session->replay().annotations().bookmarks, std::set{0});
    }

    void twoWindowsKeepEachOthersRosterAndSettings()
    {
        const MockSnake snake("up");
        {
            Driver first;
            Driver second(Driver::Kept);
            QVERIFY(!first.state.roster.keep(SeatSpec::Url{snake.url("/one")}) &&
                    !second.state.roster.keep(SeatSpec::Url{snake.url("/two")}));
            QVERIFY(waitUntil(
                [&] { return first.state.roster.entries().front().details.colour == "#123456"; }));
            for (const auto& [ui, person, key] :
                 {std::tuple(&first, 0, Qt::Key_T), {&second, 1, Qt::Key_Y}}) {
                KeyBindings keys = ui->state.preferences.keys();
                keys.bind(person, Steering::Up, key);
                ui->state.preferences.setKeys(keys);
            }
            first.trigger("showLibrary");
            QVERIFY(first.window.close() && second.window.close());
        }
        Driver ui(Driver::Kept);
        QCOMPARE(ui.state.roster.entries().size(), 2);
        QCOMPARE(ui.state.preferences.keys().key(0, Steering::Up), Qt::Key_T);
        QCOMPARE(ui.state.preferences.keys().key(1, Steering::Up), Qt::Key_Y);
        QVERIFY(ui.find("libraryDock").isVisible());
    }

    void aSnakeGetsItsEndWhenTheWindowQuits()
    {
        const MockSnake snake([](const MockSnake::Request&) {});
        {
            Driver ui;
            ui.state.launcher.start(
                Setup{rulesFor(Mode::Solo), {}, {defaultPlayer({}, SeatSpec::Url{snake.url()})}});
            QVERIFY(waitUntil([&] { return !snake.requests("/move").empty(); }));
        }
        detachedTasks().finish();
        QVERIFY(waitUntil([&] { return snake.requests("/end").size() == 1; }));
    }

    void theRecordingsYouIsSelected()
    {
        Driver ui;
        ui.open(fixture("misread/you-second-request.json"));
        QCOMPARE(ui.state.session->selectedSnake(), snakeId(1));
        QCoreApplication::processEvents();
        QCOMPARE(ui.find<QAbstractItemView>("snakes").currentIndex().row(), 1);
    }

    void aRequestOf2019CanBeTurnedOverWithAButton()
    {
        Driver ui;
        ui.open(fixture("misread/y-down-request.json"));
        ui.click("offer");
        ui.waitForOpener();
        QCOMPARE(ui.snake().body.head(), Cell(2, 8));
    }

    void aTextBoardCanBePasted()
    {
        Driver ui;
        QGuiApplication::clipboard()->setText("  . o .\r\n  > > 0\r\n");
        ui.trigger("paste");
        ui.waitForOpener();
        QCOMPARE(ui.snake().body.head(), Cell(2, 0));
    }
};

SNAKELAB_TEST(KeepingTest)
#include "keeping_test.moc"
