#include "core/replay/edits.h"
#include "tests/ui/driver.h"
#include "ui/timeline/chart_view.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QScreen>
#include <QTableView>

using namespace snakelab;
using namespace snakelab::test;

class LayoutTest : public QObject {
    Q_OBJECT

    static void resize(Driver& ui, QSize size)
    {
        ui.window.resize(size);
        QVERIFY(waitUntil([&] { return ui.find("centre").window()->size() == size; }));
        QCoreApplication::processEvents();
    }

private slots:
    void theBoardAndTheChartsGetTheirRoom()
    {
        Driver ui;
        ui.open(fixture("version-1.snake"));
        ui.state.preferences.setReviewsGames(true);
        for (const auto& [size, side, plot] : {std::tuple(QSize(1366, 768), 520, 70),
                                               {{1024, 640}, 400, 50},
                                               {{1920, 1080}, 850, 90}}) {
            for (const auto* workspace : {"reviewWorkspace", "debugWorkspace"}) {
                ui.trigger(workspace);
                resize(ui, size);
                const int width = ui.board().boardLayout().cells().width();
                const int height = ui.find<ChartView>("charts").plotHeight();
                QVERIFY2(width >= side && height >= plot, qPrintable(QString("%1 %2: %3 and %4")
                                                                         .arg(workspace)
                                                                         .arg(size.width())
                                                                         .arg(width)
                                                                         .arg(height)));
            }
        }
    }

    void aSmallScreenShowsFourSnakesFiveMistakesAndEveryFailedCheck()
    {
        Driver ui;
        Replay game =
            playedGame(botSetup(rulesFor(Mode::Standard), std::vector(4, BotKind::Careful), 3), 40);
        game.info.players.front().seat = SeatSpec::Url{};
        ui.state.session.open(game, "first", 0);
        ui.state.session.open(game, "second", 20);
        // This is what a title bar and a task bar leave of 1366 by 768.
        resize(ui, {1366, 700});
        ui.trigger("reviewWorkspace");
        QVERIFY(ui.find("trafficDock").isVisible() && ui.find("gameTabs").isVisible());
        auto& summary = ui.find<QAbstractItemView>("reviewSummary");
        QVERIFY(summary.viewport()->height() >= (4 + 5) * summary.sizeHintForRow(0));
        for (const auto* workspace :
             {"playWorkspace", "reviewWorkspace", "workbenchWorkspace", "debugWorkspace"}) {
            ui.trigger(workspace);
            auto& snakes = ui.find<QAbstractItemView>("snakes");
            QCoreApplication::processEvents();
            QVERIFY2(ui.board().boardLayout().cells().width() >= 520, workspace);
            QVERIFY2(snakes.viewport()->height() >= 4 * snakes.sizeHintForRow(0), workspace);
        }
        for (QAction* fault : ui.window.findChildren<QAction*>("fault")) {
            fault->trigger();
            auto& checks = ui.find<QAbstractItemView>("checks");
            QCoreApplication::processEvents();
            const int failed = int(failedChecks(ui.state.inspection.violations()).size());
            QVERIFY(checks.isVisible() &&
                    checks.visualRect(checks.model()->index(failed, 0)).top() <=
                        checks.viewport()->height());
        }
    }

    void aWideBoardHasTheTimelineBelowIt()
    {
        Driver ui;
        ui.open(fixture("version-1.snake"));
        auto& timeline = ui.find<QDockWidget>("timelineDock");
        QCOMPARE(ui.window.dockWidgetArea(&timeline), Qt::RightDockWidgetArea);
        ui.state.session.open(
            playedGame(botSetup(rulesFor(Mode::Classic, 40, 12), {BotKind::Careful}, 1), 9), "wide",
            0);
        QCOMPARE(ui.window.dockWidgetArea(&timeline), Qt::BottomDockWidgetArea);
    }

    void theFirstWindowFitsTheScreen()
    {
        isolateUserFolders();
        WindowState state;
        const MainWindow window(state);
        QVERIFY(window.height() + 40 <= window.screen()->availableSize().height());
    }

    void docksThatAreResizedMovedOrClosedStaySoUntilAReset()
    {
        int usual = 0;
        {
            Driver ui;
            ui.open(fixture("version-1.snake"));
            QWidget& dock = ui.find("timelineDock");
            usual = dock.width();
            const QPoint separator(dock.x() - 1, dock.y() + 40);
            QTest::mousePress(&ui.window, Qt::LeftButton, {}, separator);
            QTest::mouseMove(&ui.window, separator - QPoint(90, 0));
            QVERIFY(waitUntil([&] { return dock.width() == usual + 90; }));
            QTest::mouseRelease(&ui.window, Qt::LeftButton, {}, separator - QPoint(90, 0));
            ui.click("closeDockButton", &ui.find("scoreboardDock"));
            ui.trigger("debugWorkspace");
            QVERIFY(ui.find("scoreboardDock").isVisible());
            ui.window.addDockWidget(Qt::LeftDockWidgetArea, &ui.find<QDockWidget>("debuggerDock"));
            ui.window.close();
        }
        Driver ui(Driver::Kept);
        ui.open(fixture("version-1.snake"));
        QCOMPARE(ui.find("timelineDock").width(), usual + 90);
        QVERIFY(!ui.find("scoreboardDock").isVisible());
        ui.trigger("debugWorkspace");
        QCOMPARE(ui.window.dockWidgetArea(&ui.find<QDockWidget>("debuggerDock")),
                 Qt::LeftDockWidgetArea);
        ui.trigger("reviewWorkspace");
        ui.trigger("resetLayout");
        resize(ui, {1280, 800});
        QCOMPARE(ui.find("timelineDock").width(), usual);
        QVERIFY(ui.find("scoreboardDock").isVisible());
    }

    void theMoveGridShowsTheFatalRowEditsAndLongNames()
    {
        Driver ui;
        ui.open(fixture("version-1.snake"));
        auto& grid = ui.find<QTableView>("moves");
        ui.press(Qt::Key_E);
        QVERIFY(grid.viewport()->rect().contains(grid.visualRect(grid.model()->index(37, 0))));

        QVERIFY(ui.state.session->history().makeNow("edit", [](Replay& replay) {
            replay.info.players[{}].name = "A very long name for a snake";
            std::ignore = setMoves(
                replay, std::array{MoveChange{5, {}, opposite(*replay.line().move(5, {}))}});
        }));
        QVERIFY(ui.rowData("moves", 4, Qt::FontRole).value<QFont>().underline() &&
                !ui.rowData("moves", 3, Qt::FontRole).value<QFont>().underline());
        const QString header = grid.model()->headerData(0, Qt::Horizontal).toString();
        QVERIFY(header.startsWith("A v") && header.endsWith("…"));

        Position late = board("> > A . .");
        late.turn = 500'000;
        ui.state.session.open(replayOf(late), "late", late.turn);
        QVERIFY(grid.verticalHeader()->width() >=
                grid.fontMetrics().horizontalAdvance("★ 500000") + 6);
    }
};

SNAKELAB_TEST(LayoutTest)
#include "layout_test.moc"
