#include "core/replay/verify.h"
#include "core/storage/game_files.h"
#include "core/storage/snake_writer.h"
#include "tests/ui/driver.h"
#include "ui/widgets/detail_delegate.h"

#include <QLineEdit>

using namespace snakelab;
using namespace snakelab::test;

class LibraryPanelTest : public QObject {
    Q_OBJECT

    static constexpr int samples = 4;

    static void stock(const QString& name, Mode mode, const char* date)
    {
        Replay replay = playedGame(mode, 1, BotKind::Random, 20);
        replay.info.date = date;
        writeFile(Library().replayFolder() + '/' + name + ".snake", snakeFileOf(replay));
    }

    static void showLibrary(Driver& app, int rows)
    {
        app.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(waitUntil([&] { return app.rowCount("games") == rows; }));
    }

private slots:
    void reviewIsNeverEmptyAndEverySampleIsSound()
    {
        Driver app;
        showLibrary(app, samples);
        for (int row = 0; row < samples; ++row) {
            app.clickRow("games", row);
            app.waitForOpener();
            QVERIFY(app.state.session->replay().outcome() &&
                    verify(app.state.session->line())->empty());
        }
        QVERIFY(waitUntil(
            [&] { return !app.rowData("games", 0, Qt::DecorationRole).value<QIcon>().isNull(); }));
        QVERIFY(!app.find<QAction>("trash").isEnabled());
    }

    void gamesCanBeSearchedStarredRenamedAndTrashed()
    {
        isolateUserFolders();
        stock("old", Mode::Survival, "2026-01-01T00:00:00Z");
        stock("new", Mode::Duel, "2026-02-01T00:00:00Z");
        {
            Driver app(Driver::Kept);
            showLibrary(app, samples + 2);
            VERIFY_CONTAINS(app.rowData("games", 0, DetailDelegate::DetailRole).toString(),
                            "Free for All");
            app.type("search", "fern SURVIVAL");
            QCOMPARE(app.rowCount("games"), 1);
            app.clickRow("games", 0);
            app.waitForOpener();
            app.click("favouriteButton");
            app.click("renameButton");
            auto* editor = app.find("games").findChild<QLineEdit*>();
            QTest::keyClicks(editor, "<i>Best</i>");
            QAbstractItemModel& games = *app.find<QAbstractItemView>("games").model();
            emit games.dataChanged(games.index(0, 0), games.index(0, 0));
            QTest::keyClicks(editor, " run\r");
            QVERIFY(waitUntil([&] { return app.rowData("games", 0) == "<i>Best</i> run"; }));
        }
        Driver app(Driver::Kept);
        showLibrary(app, samples + 2);
        app.click("favouritesOnlyButton");
        QCOMPARE(app.rowCount("games"), 1);
        QCOMPARE(app.rowData("games", 0), "<i>Best</i> run");
        app.clickRow("games", 0);
        // Wine has no trash that Qt can use.
        REQUIRE_POSIX();
        app.click("trashButton");
        QCOMPARE(app.rowCount("games"), 0);
        QCOMPARE(QDir(Library().replayFolder()).entryList(QDir::Files), QStringList{"new.snake"});
    }

    void tenThousandGamesAreListedWhileTheWindowStaysAlive()
    {
        // Wine searches a whole folder for each file that it does not find, which takes minutes
        // here.
        REQUIRE_POSIX();
        isolateUserFolders();
        const std::string file = snakeFileOf(playedGame(Mode::Standard, 1, BotKind::Random, 5));
        for (int game = 0; game < 10'000; ++game) {
            writeFile(Library().replayFolder() + QString("/%1.snake").arg(game), file);
        }
        Driver app(Driver::Kept);
        app.press(Qt::Key_Period);
        QCOMPARE(app.turn(), 1);
        app.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(waitUntil([&] { return app.rowCount("games") >= 10'000 + samples; }));
    }
};

SNAKELAB_TEST(LibraryPanelTest)
#include "library_panel_test.moc"
