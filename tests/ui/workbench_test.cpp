#include "core/battlesnake/position_tests.h"
#include "core/review/post_mortem.h"
#include "tests/support/mock_arena.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"
#include "ui/workbench/loss_list.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

#include <ranges>

using namespace snakelab;
using namespace snakelab::test;

class WorkbenchTest : public QObject {
    Q_OBJECT

    static void addToRoster(Driver& ui, const QString& address)
    {
        ui.trigger("showRoster");
        ui.click("addSnakeAtUrlButton");
        QDialog& dialog = ui.dialog("QDialog");
        ui.type("snakeUrl", address, &dialog);
        ui.type("snakeTags", "fast, v2", &dialog);
        ui.click("accept", &dialog);
        QVERIFY(waitUntil(
            [&] { return ui.state.roster.chosen()->health != Roster::Entry::Health::Asking; }));
        ui.state.roster.setHasTimeout(false);
    }

    static void openGameWith(Driver& ui, const MockSnake& snake)
    {
        addToRoster(ui, snake.address());
        ui.open(fixture("standard-4.jsonl.gz"));
    }

private slots:
    void theRosterKeepsSnakesAndSaysWhatIsWrong()
    {
        const MockSnake snake("up");
        const ClosedPort port;
        {
            Driver ui;
            addToRoster(ui, snake.address());
            addToRoster(ui, port.address());
            VERIFY_CONTAINS(ui.rowData("roster", 1, Qt::UserRole + 100).toString(), "refused");
        }
        Driver ui(Driver::Kept);
        const Roster::Entry& kept = ui.state.roster.entries().at(0);
        QCOMPARE(kept.details.colour, "#123456");
        QCOMPARE(kept.tags, (QStringList{"fast", "v2"}));
        QCOMPARE(snake.requests("/").size(), 1U);
    }

    void aSnakeTakesASeatAndIsNotCalledWhilePaused()
    {
        const MockSnake snake([](const MockSnake::Request& request) {
            request.turn() == 0 ? request.reply("<b>boom</b>", 500) : request.move("right");
        });
        Driver ui;
        addToRoster(ui, snake.address());
        QDialog& dialog = ui.setupDialog();
        ui.clickRow("modes", static_cast<int>(Mode::Duel));
        QComboBox* seat = dialog.findChildren<QComboBox*>("seat").back();
        seat->setCurrentIndex(seat->findText(snake.address().mid(7)));
        emit seat->activated(seat->currentIndex());
        ui.click("accept", &dialog);
        QCOMPARE(ui.state.session->replay().info.players.back().colour, "#123456");
        QVERIFY(ui.state.preferences.lastSetup().players.back().isServer());

        for (const Turn turn : {1, 2}) {
            ui.press(Qt::Key_Period);
            QVERIFY(waitUntil([&] { return ui.turn() == turn; }));
        }
        ui.trigger("showTraffic");
        ui.state.session->selectSnake(snakeId(1));
        ui.press(Qt::Key_Comma);
        VERIFY_CONTAINS(ui.rowData("snakes", 1).toString(), "Turn 0: answered HTTP 500");
        ui.press(Qt::Key_Comma);
        QVERIFY(waitUntil(
            [&] { return ui.text("trafficOutcome").contains("on turn 0: answered HTTP 500"); }));
        const QString traffic = ui.find<QPlainTextEdit>("traffic").toPlainText();
        VERIFY_CONTAINS(traffic, "<b>boom</b>");
        QCOMPARE(jsonOf(traffic.section("POST /move", 1).toStdString()),
                 snake.requests("/move").front().body);

        ui.trigger("autopilot");
        QVERIFY(waitUntil([&] { return snake.requests("/end").size() == 1; }));
        QCOMPARE(snake.requests("/move").size(), 2U);
    }

    void askingAgainMarksBoardAndTimeline()
    {
        const MockSnake snake("up");
        Driver ui;
        openGameWith(ui, snake);
        ui.trigger("showTraffic");
        ui.state.session->seek(10);
        ui.clickRow("snakes", 2);
        const QImage before = ui.board().grab().toImage();
        ui.press(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(waitUntil([&] { return ui.state.queries.answerAtPlayhead() != nullptr; }));
        QCOMPARE(snake.requests("/move").front().body.value("you")["name"].toString(),
                 asText(ui.state.session->replay().nameOf(snakeId(2))));
        VERIFY_CONTAINS(ui.text("hint"), "Asked again: up");
        QVERIFY(ui.board().grab().toImage() != before);

        ui.click("askWholeGameButton");
        QVERIFY(waitUntil([&] { return ui.state.queries.answers().size() > 1; }));
        const Turn first = ui.state.queries.timelineMarks().front().turn;
        QVERIFY(ui.state.session->line().record(first + 1).moves[snakeId(2)] != Up);
        const auto costs = ui.state.queries.answers() | std::views::transform(&QueryResult::cost);
        const auto costliest = std::ranges::max(costs);
        QVERIFY(costliest > 0.1);
        ui.clickRow("differences", 0);
        QCOMPARE(ui.state.queries.answerAtPlayhead()->cost(), costliest);
        ui.trigger("autopilot");
        QVERIFY(ui.state.queries.timelineMarks().empty());
    }

    void aSavedPositionFailsUntilTheSnakeIsMended()
    {
        std::atomic<const char*> move = "sideways";
        const MockSnake snake(
            [&](const MockSnake::Request& request) { request.move(move.load()); });
        const QTemporaryDir folder;
        Driver ui;
        openGameWith(ui, snake);
        ui.state.session->seek(10);
        ui.press(Qt::Key_T, Qt::ControlModifier);
        ui.click("accept", &ui.dialog("QDialog"));
        ui.chooseFile(folder.filePath("turn.json"));
        const auto run = [&] {
            ui.trigger("runTests");
            return waitUntil([&] { return !ui.state.queries.testJob().isRunning(); })
                       ? ui.text("testSummary")
                       : QString();
        };
        QVERIFY(run().contains("passed: 0 of 1"));
        move = directionNames(ui.state.queries.testResults().front().expected.front()).data();
        QVERIFY(run().contains("passed: 1 of 1"));
        VERIFY_CONTAINS(ui.text("testSummary"), "Newly passing: 1");
        move = "sideways";
        QVERIFY(run().contains("Newly failing: 1"));
        ui.clickRow("testResults", 0);
        QCOMPARE(ui.state.queries.markings(ui.state.style.theme()).size(),
                 ui.state.queries.testResults().front().expected.size());
        VERIFY_CONTAINS(ui.text("hint"), "The test accepts");
        QCOMPARE(ui.state.session->title(), "turn.json");
    }

    void aClickOpensALostGameOfTheArena()
    {
        Driver ui;
        ui.trigger("arena");
        QDialog& dialog = ui.dialog("snakelab::SetupDialog");
        ui.find<QSpinBox>("games", &dialog).setValue(20);
        ui.type("seed", "1", &dialog);
        ui.click("accept", &dialog);
        QVERIFY(waitUntil([&] { return ui.rowCount("results") == 2 && !Job::isAnyRunning(); }));
        ui.clickRow("results", 1);
        QVERIFY(waitUntil([&] { return ui.rowCount("causes") > 1; }));
        VERIFY_CONTAINS(ui.rowData("causes", 1).toString(), "Blunder");
        ui.clickRow("losses", 0);
        QVERIFY(waitUntil([&] { return ui.state.session->title().endsWith("(Arena)"); }));
        const SnakeId you = ui.state.session->selectedSnake();
        QVERIFY(ui.state.session->replay().info.players[you].seat == BotKind::Careful);
        const auto isOnTheMistake = [&ui] {
            return (*findMistake(ui.state.session->replay(), ui.state.session->selectedSnake()))
                       ->turn == ui.turn();
        };
        QVERIFY(isOnTheMistake());
        const QString first = ui.state.session->title();
        ui.activate();
        ui.press(Qt::Key_F4);
        QVERIFY(waitUntil([&] { return ui.state.session->title() != first; }));
        QVERIFY(isOnTheMistake());
        ui.press(Qt::Key_F4, Qt::ShiftModifier);
        QVERIFY(waitUntil([&] { return ui.state.session->title() == first; }));
    }

    void theTableOfCausesCoversAllLosses()
    {
        const ArenaResult arena = *runArena(
            {.setup = botSetup(rulesFor(Mode::Solo, 7, 7), {BotKind::Random}, 1), .games = 110});
        Driver ui;
        LossList list;
        list.setLosses(lossesInArena("random", arena, 0, arena.standings.front().losses));
        QVERIFY(waitUntil([] { return !Job::isAnyRunning(); }));
        const int deaths = std::reduce(arena.standings.front().deaths.begin(),
                                       arena.standings.front().deaths.end());
        QVERIFY(deaths > 100);
        VERIFY_CONTAINS(ui.find<QTreeWidget>("causes", &list).topLevelItem(1)->text(1),
                        QString("of %1").arg(deaths));
    }

    void aComparisonIsSavedAndReopened()
    {
        const QTemporaryDir folder;
        QString summary;
        {
            Driver ui;
            ui.trigger("compare");
            QDialog& dialog = ui.dialog("snakelab::SetupDialog");
            ui.type("seed", "1", &dialog);
            ui.click("accept", &dialog);
            QVERIFY(waitUntil([&] { return ui.find("saveArena").isEnabled(); }));
            summary = ui.text("resultsSummary");
            VERIFY_CONTAINS(summary, "hungry is better than careful");
            QVERIFY(ui.find("ratioChart").isVisible() && !ui.find("goOnWithArena").isEnabled());
            ui.click("saveArena");
            ui.chooseFile(folder.path());
            QVERIFY(waitUntil([&] { return ui.text("resultsSummary").contains("saved in"); }));
        }
        QVERIFY(QFile::remove(folder.filePath("game-0011.snake")));
        Driver ui;
        ui.trigger("openFolder");
        ui.chooseFile(folder.path());
        QVERIFY(waitUntil([&] { return ui.text("resultsSummary").contains("Games: 11."); }));
        ui.click("goOnWithArena");
        QVERIFY(waitUntil([&] { return ui.text("resultsSummary").startsWith(summary); }));
    }

    void restartRunsTheNewCodeAndItsTests()
    {
        const QTemporaryDir folder;
        const Replay replay = replayOf(board("....\n.A<<\n....\n...."), Mode::Solo);
        writeFile(folder.filePath("up.json"),
                  positionTestJson(replay, replay.line().first(), {}, std::array{Up}, "drawn"));
        writeFile(folder.filePath("main.py"), "raise SystemExit('SyntaxError')");
        {
            Driver ui;
            ui.trigger("showRoster");
            ui.click("addSnakeAtUrlButton");
            QDialog& dialog = ui.dialog("QDialog");
            ui.find<QAbstractButton>("snakeIsStarted", &dialog).click();
            ui.type("snakeCommand", "python3 main.py calm", &dialog);
            ui.type("snakeFolder", folder.path(), &dialog);
            ui.click("accept", &dialog);
            QVERIFY(waitUntil(
                [&] { return ui.state.roster.chosen()->problem.endsWith("SyntaxError"); }));
        }
        Driver ui(Driver::Kept);
        ui.state.roster.setHasTimeout(false);
        ui.state.preferences.setTestFolder(folder.path());
        const auto restart = [&](const QString& expected) {
            ui.press(Qt::Key_F5);
            return waitUntil([&] { return ui.text("testSummary").contains(expected); });
        };
        const std::string snake = contentOf(fixture("snake.py"));

        writeFile(folder.filePath("main.py"), snake);
        QVERIFY(restart("passed: 1 of 1"));
        writeFile(folder.filePath("main.py"),
                  asText(snake).replace("\"up\"", "\"down\"").toStdString());
        QVERIFY(restart("Newly failing: 1"));
    }

    void challengesListTheirFailures()
    {
        const MockSnake snake("up");
        Driver ui;
        addToRoster(ui, snake.address());
        ui.trigger("challenges");
        ui.click("runChallenges");
        QVERIFY(
            waitUntil([&] { return ui.text("resultsSummary") == "Challenges passed: 0 of 9."; }));
        QCOMPARE(ui.rowCount("losses"), 10);
        VERIFY_CONTAINS(ui.text("lossesHeading"), "Make 100 moves alone");
        QVERIFY(waitUntil([&] { return !Job::isAnyRunning(); }));
        QCOMPARE(ui.rowData("losses", 0).toString().section(": ", 1),
                 "Blunder, then crashed or trapped");
    }

    void fetchingMyGamesEndsOnTheTableOfCauses()
    {
        const MockArena arena({{}, {}});
        const QTemporaryDir folder;
        Driver ui;
        ui.trigger("pull");
        QDialog& dialog = ui.dialog("snakelab::PullDialog");
        ui.find<QLineEdit>("pulledServer").setText(arena.server().address());
        ui.find<QLineEdit>("pulledFolder").setText(folder.path());
        ui.find<QLineEdit>("token").setText("wrong");
        ui.click("accept", &dialog);
        QVERIFY(waitUntil([&] { return ui.text("pullMessage").contains("did not accept"); }));
        ui.find<QLineEdit>("token").setText(MockArena::token);
        ui.click("accept", &dialog);
        QVERIFY(waitUntil([&] { return ui.window.findChild<LossList*>() != nullptr; }));
        QVERIFY(waitUntil([&] { return ui.rowCount("causes") > 1; }));
        QCOMPARE(ui.rowData("results", 0), "Mine");
        VERIFY_CONTAINS(ui.text("resultsSummary"), "New games: 2.");

        ui.trigger("dataset");
        QDialog& dataset = ui.dialog("snakelab::DatasetDialog");
        ui.find<QLineEdit>("datasetFolder").setText(folder.path());
        ui.click("accept", &dataset);
        ui.chooseFile(folder.filePath("rows.jsonl"));
        QVERIFY(waitUntil([&] { return !ui.text("datasetMessage").isEmpty(); }));
        QCOMPARE(ui.text("datasetMessage"),
                 QString("Rows: %1. Games: 2.")
                     .arg(linesOf(contentOf(folder.filePath("rows.jsonl"))).size()));
    }

    void aLadderIsRehearsed()
    {
        Driver ui;
        ui.trigger("arena");
        QDialog& dialog = ui.dialog("snakelab::SetupDialog");
        ui.find<QSpinBox>("games", &dialog).setValue(2);
        ui.type("seed", "1", &dialog);
        ui.find<QCheckBox>("ladder", &dialog).click();
        ui.find<QCheckBox>("royale", &dialog).click();
        ui.click("accept", &dialog);
        QVERIFY(waitUntil([&] { return ui.rowCount("results") == 2 && !Job::isAnyRunning(); }));
        VERIFY_CONTAINS(ui.text("resultsSummary"), "has an accuracy of");
    }

    void aTuningIsRunAndSaved()
    {
        const QTemporaryDir folder;
        Driver ui;
        QVERIFY(!ui.state.roster.keep(SeatSpec::Process{"\"" SNAKELAB_PROGRAM
                                                        "\" serve --bot random --port {port}",
                                                        folder.path().toStdString()}));
        ui.state.roster.setHasTimeout(false);
        ui.trigger("tune");
        QDialog& dialog = ui.dialog("snakelab::SetupDialog");
        QVERIFY(!ui.find("accept", &dialog).isEnabled());
        ui.type("parameters", "food=1.0:0..5 depth=2:1..4", &dialog);
        ui.type("arguments", "--nodes {depth}", &dialog);
        ui.find<QSpinBox>("games", &dialog).setValue(6);
        ui.click("accept", &dialog);
        QVERIFY(waitUntil([&] {
            return ui.text("tuningSummary").contains("Difference") && !Job::isAnyRunning();
        }));
        QCOMPARE(ui.rowData("tunedValues", 1), "depth");
        ui.click("copyComparison");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "{port} --nodes 2");
        ui.click("saveTuning");
        ui.chooseFile(folder.path());
        QVERIFY(waitUntil([&] { return QFile::exists(folder.filePath("tuning.json")); }));
    }
};

SNAKELAB_TEST(WorkbenchTest)
#include "workbench_test.moc"
