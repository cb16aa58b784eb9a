#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSpinBox>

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
        QVERIFY(ui.state.preferences.lastSetup().players.back().hasUrl());

        for (const Turn turn : {1, 2}) {
            ui.press(Qt::Key_Period);
            QVERIFY(waitUntil([&] { return ui.turn() == turn; }));
        }
        ui.trigger("showTraffic");
        ui.state.session->selectSnake(snakeId(1));
        ui.press(Qt::Key_Comma);
        VERIFY_CONTAINS(ui.text("trafficOutcome"), "answered HTTP 500");
        VERIFY_CONTAINS(ui.rowData("snakes", 1).toString(), "answered HTTP 500");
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
        ui.clickRow("differences", 0);
        QCOMPARE(ui.turn(), first);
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
        VERIFY_CONTAINS(run(), "passed: 0 of 1");
        move = directionNames(ui.state.queries.testResults().front().expected.front()).data();
        VERIFY_CONTAINS(run(), "passed: 1 of 1");
        ui.clickRow("testResults", 0);
        ui.waitForOpener();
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
        QVERIFY(waitUntil([&] { return ui.rowCount("results") == 2; }));
        ui.clickRow("results", 1);
        ui.clickRow("losses", 0);
        QVERIFY(waitUntil([&] { return ui.state.session->title().startsWith("Arena"); }));
        const SnakeId you = ui.state.session->selectedSnake();
        QVERIFY(ui.state.session->replay().info.players[you].seat == BotKind::Careful);
        QCOMPARE(ui.state.session->line().last().snakes[you].elimination->turn, ui.turn() + 1);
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
        VERIFY_CONTAINS(ui.rowData("losses", 0).toString(), "hit the wall");
    }
};

SNAKELAB_TEST(WorkbenchTest)
#include "workbench_test.moc"
