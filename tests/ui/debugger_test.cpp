#include "tests/ui/driver.h"
#include "ui/debugger/markings.h"
#include "ui/session/local_match.h"
#include "ui/widgets/detail_delegate.h"

#include <QTabBar>
#include <QTabWidget>

using namespace snakelab;
using namespace snakelab::test;

class DebuggerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> app;

    void commit(Fault fault) { app->window.findChildren<QAction*>("fault")[int(fault)]->trigger(); }

    void showSmallGame()
    {
        Replay replay = replayOf(board(R"(
            . . . . . . . .
            > > A * . B < <
            . . . . . . . .)"));
        replay.line().append({moves({Right, Left})});
        app->state.session.open(replay, "small", 0);
    }

    std::vector<Marking> markings(Marking::Style style)
    {
        auto all = markingsOf(app->state.inspection, app->state.session->replay().rules(),
                              app->state.style.theme(), app->state.style.skins());
        std::erase_if(all, [&](const Marking& marking) {
            return marking.style != style || marking.cells.empty();
        });
        return all;
    }

    void runUntil(const QString& action)
    {
        app->trigger(action);
        QVERIFY(waitUntil([&] {
            return !app->state.playback.search().isRunning() && app->state.playback.isPaused();
        }));
    }

private slots:
    void init()
    {
        app = std::make_unique<Driver>();
        app->press(Qt::Key_F12);
    }
    void cleanup() { app.reset(); }

    void f12TogglesTheViewAndItsTints()
    {
        QVERIFY(app->find("debuggerDock").isVisible());
        showSmallGame();
        const std::set tints{app->cornerColour({0, 0}).rgb(), app->cornerColour({1, 1}).rgb(),
                             app->cornerColour({3, 1}).rgb(), app->state.style.theme().cell.rgb()};
        QCOMPARE(tints.size(), 4);
        app->press(Qt::Key_F12);
        QVERIFY(!app->find("debuggerDock").isVisible());
        QCOMPARE(app->cornerColour({1, 1}), app->state.style.theme().cell);
    }

    void theSetsShowTheirSumTheirChangesAndTheirCells()
    {
        showSmallGame();
        QCOMPARE(app->text("sum"), "snake 6 + vacant 18 = 24 cells");
        app->press(Qt::Key_Period);
        QCOMPARE(app->rowData("sets", 2, Qt::DisplayRole, 1), "0");
        QCOMPARE(app->rowData("sets", 2, Qt::DisplayRole, 3), "(3,1)");
        QCOMPARE(app->rowData("sets", 0, Qt::ToolTipRole, 2), "(3,1) (4,1)");
        QCOMPARE(app->rowData("sets", 1, Qt::ToolTipRole, 2), "(0,1) (7,1)");
        app->clickRow("snakes", 1);
        app->clickRow("sets", 4, 1);
        QCOMPARE(app->rowData("cells", 0, Qt::DisplayRole, 0), "4,1");
        QCOMPARE(app->rowData("cells", 0, Qt::DisplayRole, 2), "6,1");
    }

    void listAndBoardSelectEachOther()
    {
        showSmallGame();
        app->clickRow("cells", 0, 1);
        QCOMPARE(markings(Marking::Style::Outline).at(0).cells, std::vector{Cell(1, 1)});
        QTest::mouseClick(&app->board(), Qt::LeftButton, {}, app->board().centreOf({4, 2}));
        QCOMPARE(
            app->find<QAbstractItemView>("cells").selectionModel()->selectedIndexes().at(0).data(),
            "4,2");
        QTest::mouseClick(&app->board(), Qt::LeftButton, {}, app->board().centreOf({6, 1}));
        QCOMPARE(app->state.session->selectedSnake(), SnakeId{1});
    }

    void hoveringTellsWhatIsOnACell()
    {
        showSmallGame();
        for (const auto& [cell, text] : {std::pair(Cell(3, 1), "(3,1): vacant, food"),
                                         {Cell(6, 1), "(6,1): segment 2 of 3 of Amber"}}) {
            QTest::mouseMove(app->window.windowHandle(),
                             app->board().mapTo(&app->window, app->board().centreOf(cell)));
            QCOMPARE(app->text("hint"), text);
        }
        QTest::mouseMove(app->window.windowHandle(), {1, 1});
    }

    void theLargestBoardIsListed()
    {
        app->state.session.open(
            playedGame(botSetup(rulesFor(Mode::Classic, 256, 256), {BotKind::Perfect}, 1), 3),
            "large", 3);
        app->clickRow("sets", 1, 1);
        QCOMPARE(app->rowCount("cells"), (256 * 256 - 5 + 4) / 5);
        QCOMPARE(app->rowData("cells", app->rowCount("cells") - 1), "255,255");
    }

    void pendingKeysAreShown()
    {
        app->press(Qt::Key_Period);
        app->press(Qt::Key_Up);
        app->press(Qt::Key_A);
        QCOMPARE(app->text("pendingKeys"), "Keys waiting for Fern: up, left");
    }

    void aTurnCanBeSteppedThroughBothWays()
    {
        showSmallGame();
        app->press(Qt::Key_F9);
        QCOMPARE(app->text("hint"), "Move: Fern moved right to (3,1). Amber moved left to (4,1).");
        QVERIFY(app->state.inspection.shownPosition().food.contains({3, 1}));
        app->clickRow("stages", int(Stage::Food));
        QVERIFY(app->state.inspection.shownPosition().food.isEmpty());
        app->press(Qt::Key_F8);
        QCOMPARE(app->state.inspection.stage(), Stage::Hazards);
        for (int stage = 0; stage < 3; ++stage) {
            app->click("previousStageButton");
        }
        QCOMPARE(app->turn(), 0);
    }

    void aFailureStopsPlayTurnsTheFramePurpleAndMarksItsCells()
    {
        app->open(fixture("broken-body.jsonl.gz"));
        QCOMPARE(app->frameColour(), app->state.style.theme().wall);
        app->state.playback.setSpeed(120);
        app->press(Qt::Key_Space);
        QVERIFY(waitUntil([&] { return app->state.playback.isPaused(); }));
        QCOMPARE(app->turn(), 16);
        QCOMPARE(app->frameColour(), app->state.style.theme().violation);
        VERIFY_CONTAINS(app->text("hint"), "snake-continuous");
        QCOMPARE(app->rowCount("checks"), 12);
        QCOMPARE(app->rowData("checks", 0), "snake-continuous");
        QCOMPARE(app->rowData("checks", 0, DetailDelegate::AsideRole), "fail");
        QCOMPARE(app->rowData("checks", 11, DetailDelegate::AsideRole), "pass");
        QCOMPARE(markings(Marking::Style::Outline).at(0).cells,
                 app->state.inspection.violations().at(0).cells);
    }

    void checkWholeReplayListsViolationsAndAClickGoesThere()
    {
        app->state.session.open(fixtureGame("broken-body.jsonl.gz"), "broken", 0);
        app->find<QTabWidget>("debuggerTabs").setCurrentIndex(1);
        app->click("checkAll");
        QVERIFY(waitUntil([&] { return app->state.inspection.checkedUpTo().has_value(); }));
        QCOMPARE(app->text("verdict"), "Violations: 3");
        app->clickRow("violations", 2);
        QCOMPARE(app->turn(), 17);
    }

    void aFaultInALiveGameIsCaughtAndSpoilsItsScore()
    {
        commit(Fault::SkipTailIntoVacantSet);
        QCOMPARE(app->turn(), 1);
        QCOMPARE(app->frameColour(), app->state.style.theme().violation);
        QCOMPARE(failedChecks(app->state.inspection.violations()),
                 (std::set<std::string>{"vacant-set", "sets-cover"}));
        app->press(Qt::Key_Space);
        QVERIFY(waitUntil([&] { return app->state.playback.isPaused(); }));
        QCOMPARE(app->turn(), 2);
        QVERIFY(summarise(app->state.session->replay()).isSabotaged);
    }

    void aFaultInARecordingIsMadeInACopy()
    {
        app->open(fixture("standard-4.jsonl.gz"));
        app->state.playback.seek(20);
        commit(Fault::JumpHead);
        QCOMPARE(app->turn(), 21);
        QCOMPARE(app->rowData("checks", 0), "snake-continuous");
        app->click("offer");
        QCOMPARE(app->turn(), 20);
        QVERIFY(app->state.session->replay() == fixtureGame("standard-4.jsonl.gz"));
        QVERIFY(app->window.opener().isRecording());
    }

    void aLiveGameGoesOnInItsOwnRecordingAfterABrokenCopy()
    {
        app->press(Qt::Key_Period);
        const QString path = LocalMatch::of(*app->state.session)->recordingPath();
        app->press(Qt::Key_Home);
        commit(Fault::FoodTwice);
        app->click("offer");
        app->press(Qt::Key_End);
        app->press(Qt::Key_Period);
        QCOMPARE(app->turn(), 2);
        QCOMPARE(LocalMatch::of(*app->state.session)->recordingPath(), path);
    }

    void runUntilWorksOnARecording()
    {
        app->open(fixture("standard-4.jsonl.gz"));
        runUntil("untilMeal");
        QCOMPARE(app->turn(), 2);
        app->trigger("untilHealth");
        app->answerNumber(80);
        QVERIFY(waitUntil([&] { return app->turn() > 2; }));
        QVERIFY(std::ranges::any_of(app->state.session->position().snakes,
                                    [](const Snake& snake) { return snake.health == 79; }));
        runUntil("untilElimination");
        QCOMPARE(app->turn(), 38);
        app->trigger("untilTurn");
        app->answerNumber(77);
        QCOMPARE(app->turn(), 77);
        runUntil("untilFailure");
        VERIFY_CONTAINS(app->notices(), "does not happen");
    }

    void runUntilPlaysALiveGameOn()
    {
        app->trigger("autopilot");
        runUntil("untilMeal");
        QCOMPARE(app->state.session->line().meals().back().turn, app->turn());
    }

    void overlaysShowSafetyRiskSpaceAndTerritory()
    {
        Replay replay = replayOf(board(R"(
            . . . . . . . .
            > > A . B < < <)"));
        app->state.session.open(replay, "small", 0);
        app->trigger("safeMoves");
        QCOMPARE(markings(Marking::Style::Outline).size(), 2);
        app->trigger("headToHead");
        QCOMPARE(markings(Marking::Style::Cross).at(0).cells, std::vector{Cell(3, 0)});
        app->trigger("space");
        QCOMPARE(markings(Marking::Style::Label).at(0).label, "16");
        app->trigger("territory");
        const auto tints = markings(Marking::Style::Tint);
        for (const auto& [cell, skin] : {std::pair(Cell(0, 1), app->state.style.skins().front()),
                                         {Cell(7, 1), app->state.style.skins().back()}}) {
            const auto tint =
                std::ranges::find(tints, translucent(skin.body, 0.3), &Marking::colour);
            QVERIFY(tint != tints.end() && std::ranges::count(tint->cells, cell) == 1);
        }
    }

    void anEditForgetsOnlyTheViolationsOfTheTurnsThatItChanges()
    {
        app->open(fixture("broken-body.jsonl.gz"));
        const Inspection& inspection = app->state.inspection;
        QCOMPARE(inspection.knownViolations().size(), 3);
        app->trigger("bookmark");
        app->state.session->history().makeNow(
            "Comment", [](Replay& replay) { replay.editAnnotations().comments[1] = "look"; });
        QCOMPARE(inspection.knownViolations().size(), 3);
        QCOMPARE(inspection.checkedUpTo(), app->state.session->turns().last);

        app->state.playback.seek(16);
        app->trigger("cutAfter");
        QCOMPARE(inspection.knownViolations().back().turn, 16);
        QCOMPARE(inspection.checkedUpTo(), 16);
    }

    void noFailureHidesBehindAnotherTab()
    {
        auto& tabs = app->find<QTabWidget>("debuggerTabs");
        tabs.setCurrentIndex(2);
        app->open(fixture("broken-body.jsonl.gz"));
        VERIFY_CONTAINS(app->notices(), "first on turn 16");
        app->click("offer");
        QVERIFY(app->turn() == 16 && app->find("checks").isVisible());
        tabs.setCurrentIndex(2);
        app->press(Qt::Key_F12);
        app->press(Qt::Key_F12);
        QVERIFY(app->find("checks").isVisible());
    }

    void foodOffTheBoardStandsOutFromTheFrame()
    {
        Position position = board("> > A . .\n. . . . .");
        position.food.add({7, 0});
        app->state.session.open(replayOf(position), "stray", 0);
        for (const auto* theme : {"darkTheme", "lightTheme", "lcdTheme"}) {
            app->trigger(theme);
            QCoreApplication::processEvents();
            const QRect mark = app->board().boardLayout().markRectOf({7, 0});
            const QImage image = app->board().grab().toImage();
            double contrast = 0;
            for (int y = mark.top(); y <= mark.bottom(); ++y) {
                contrast = std::max(contrast, contrastOf(image.pixelColor(mark.center().x(), y),
                                                         app->frameColour()));
            }
            QVERIFY2(contrast >= 3, theme);
        }
    }
};

SNAKELAB_TEST(DebuggerTest)
#include "debugger_test.moc"
