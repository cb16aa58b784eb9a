#include "core/battlesnake/position_tests.h"
#include "core/net/ask.h"
#include "core/net/bot_server.h"
#include "core/replay/verify.h"
#include "core/review/post_mortem.h"
#include "core/storage/snake_writer.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"
#include "ui/open/opener.h"
#include "ui/timeline/chart_view.h"

#include <QCheckBox>
#include <QTabWidget>
#include <QTreeWidget>

using namespace snakelab;
using namespace snakelab::test;

class ReviewWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;
    std::unique_ptr<Driver> app;
    const Replay duel = lostDuel();
    const SnakeId loser = duel.line().eliminations().front().snake;
    const Mistake blunder = **findMistake(duel, loser);

    static QString nameOf(Direction move) { return asText(std::string(directionNames(move))); }
    static Qt::Key keyOf(Direction move)
    {
        return std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}[int(move)];
    }
    void settle()
    {
        QVERIFY(waitUntil([] { return !Job::isAnyRunning(); }));
    }

    void goToTheBlunder()
    {
        app->press(Qt::Key_F6);
        QVERIFY(waitUntil([&] { return app->turn() == blunder.turn; }));
        app->waitForReview();
    }

private slots:
    void init()
    {
        app = std::make_unique<Driver>();
        writeFile(folder.filePath("duel.snake"), snakeFileOf(duel));
        app->open(folder.filePath("duel.snake"));
    }
    void cleanup() { app.reset(); }

    void aLostDuelBecomesATestThatTheRecordedMoveFailsAndChampionPasses()
    {
        goToTheBlunder();
        QCOMPARE(app->state.session->selectedSnake(), loser);
        VERIFY_CONTAINS(app->text(nameOf(blunder.played) + "Verdict"),
                        "played\nloses in " + QString::number(*blunder.losesIn));
        VERIFY_CONTAINS(app->text(nameOf(*blunder.better) + "Verdict"), "best");
        const auto arrows = app->state.reviewLayer.markings(app->state.style.theme());
        QVERIFY(arrows.size() == 2 && arrows[0].style != arrows[1].style &&
                arrows[0].direction == blunder.played && arrows[1].direction == blunder.better);
        QVERIFY(!app->state.session->history().isModified());

        // The recorded move stays the recorded one while a variation with the better move is shown.
        app->click(nameOf(*blunder.better) + "Verdict");
        QVERIFY(app->state.session->line().move(blunder.turn + 1, loser) == blunder.better);
        app->press(Qt::Key_Left);
        app->waitForReview();
        app->press(Qt::Key_T, Qt::ControlModifier);
        QDialog& dialog = app->dialog("QDialog");
        const auto& fatal = app->find<QCheckBox>(nameOf(blunder.played) + "IsAcceptable");
        QVERIFY(!fatal.isChecked() && fatal.text().contains("the recorded move"));
        app->click("accept", &dialog);
        app->chooseFile(folder.filePath("test.json"));

        const auto passes = [&](const QString& url) {
            return runPositionTests({SeatSpec::Url{url.toStdString()}},
                                    {folder.filePath("test.json")})
                ->front()
                .passes();
        };
        QVERIFY(!passes(MockSnake(nameOf(blunder.played).toLatin1().data()).address()));
        BotServer champion(BotKind::Champion);
        QVERIFY(passes("http://127.0.0.1:" + QString::number(*champion.listen("127.0.0.1", 0))));
    }

    void aGameIsJudgedMarkedAndNotJudgedAgain()
    {
        QVERIFY(app->state.reviewer.review().isEmpty());
        app->trigger("judgeEveryGame");
        app->waitForReview();
        const auto review = [this] { return app->state.reviewer.review(); };
        QCOMPARE(std::ssize(review().turns), duel.line().rowCount());
        auto& charts = app->find<ChartView>("charts");
        VERIFY_CONTAINS(charts.valuesAt({charts.scale().xOf(blunder.turn), 10}).join(' '),
                        "loses by force");
        VERIFY_CONTAINS(charts.valuesAt({charts.scale().xOf(blunder.turn + 1), 60}).join(' '),
                        "Chance of winning");
        VERIFY_CONTAINS(
            app->rowData("moves", blunder.turn, Qt::DisplayRole, indexOf(loser)).toString(), "??");

        const std::vector<Mistake> mistakes = review().mistakes();
        for (const Mistake& mistake : mistakes) {
            app->press(Qt::Key_N);
            QVERIFY(app->turn() == mistake.turn &&
                    app->state.session->selectedSnake() == mistake.snake);
        }
        app->press(Qt::Key_Home);
        app->find<QTabWidget>("editorTabs").setCurrentIndex(0);
        for (int row = 0; row < app->rowCount("reviewSummary"); ++row) {
            if (app->rowData("reviewSummary", row).toString() ==
                QString("Blunder on turn %1").arg(blunder.turn)) {
                app->clickRow("reviewSummary", row);
            }
        }
        QCOMPARE(app->turn(), blunder.turn);

        const QDir cache(qEnvironmentVariable("XDG_CACHE_HOME") + "/snakelab/reviews");
        const QString file = cache.filePath(cache.entryList(QDir::Files).value(0));
        const std::string judged = contentOf(file);
        app->open(folder.filePath("duel.snake"));
        app->waitForReview();
        QVERIFY(review().mistakes() == mistakes && contentOf(file) == judged);

        // The review follows an edit, and stops when it is told to.
        app->state.playback.seek(5);
        app->trigger("cutAfter");
        app->waitForReview();
        QVERIFY(review().turns.size() == 6 && review().deaths.empty());
        app->trigger("judgeGame");
        app->trigger("undo");
        app->waitForReview();
        QVERIFY(review().turns.size() <= 6);
    }

    void showWhyPlaysTheRefutationAndCanKeepIt()
    {
        goToTheBlunder();
        const ReviewLayer& layer = app->state.reviewLayer;
        app->press(Qt::Key_Y);
        QVERIFY(waitUntil([&] {
            return layer.imaginedPosition() != nullptr &&
                   !layer.imaginedPosition()->snakes[loser].isAlive();
        }));
        QVERIFY(app->turn() == blunder.turn && !app->state.session->history().isModified());
        app->press(Qt::Key_Escape);
        QVERIFY(layer.imaginedPosition() == nullptr);

        app->press(Qt::Key_Y);
        settle();
        app->trigger("keepWhy");
        const Line& line = app->state.session->line();
        QCOMPARE(line.last().snakes[loser].elimination->turn, blunder.turn + *blunder.losesIn);
        QVERIFY(verify(line)->empty());
    }

    void tryItAgainIsAPuzzleWithoutAClock()
    {
        goToTheBlunder();
        const GameSession* reviewed = &*app->state.session;
        app->press(Qt::Key_T);
        QVERIFY(waitUntil([&] { return app->state.playback.isPaused(); }));
        QVERIFY(app->turn() == blunder.turn && !app->state.session->isLive());
        app->press(keyOf(blunder.played));
        VERIFY_CONTAINS(app->text("puzzleStory"), QString("loses in %1").arg(*blunder.losesIn));
        QVERIFY(!app->state.session->line().last().snakes[loser].isAlive());
        app->click("takeBack");
        app->press(keyOf(*blunder.better));
        QCOMPARE(app->state.puzzles.shown()->attempt->movesMade(), 1);
        app->click("nextPuzzle");
        QVERIFY(app->state.session.isShown(reviewed) && app->state.session.all().size() == 1 &&
                !app->state.session.hasUnsavedChanges());
        QVERIFY(app->state.workspaces.current() == Workspace::Review &&
                !QFile::exists(Library().puzzleFile()));
    }

    void aloneTheResultCardSaysWhenTheTrapClosed()
    {
        app->state.preferences.setReviewsGames(true);
        // Going up leads into a corner that its own body closes.
        Replay game = replayOf(board(R"(
            . v < < < <
            . v . . . ^
            A < . . . ^
            . . . . . ^
            . . . . . .)"),
                               Mode::Classic);
        game.info.players[{}].seat = SeatSpec::Person();
        app->state.launcher.start(game);
        app->state.playback.simulateTime({});
        app->press(Qt::Key_Up);
        while (app->state.session->isLive()) {
            app->press(Qt::Key_Period);
        }
        app->waitForReview();
        QCOMPARE(app->text("lesson"), "The trap closed on turn 0.");
        app->click("tryAgainChoice");
        QVERIFY(app->turn() == 0 && app->text("puzzleHeadline") == "Find the way out");
    }

    void aGameInAnotherTabKeepsItsReviewAndItsFollowedFile()
    {
        Driver ui;
        ui.state.preferences.setReviewsGames(true);
        const QTemporaryDir folder;
        writeFile(folder.filePath("duel.snake"), snakeFileOf(duel));
        Opener& opener = *ui.window.findChild<Opener*>();
        opener.openFile(folder.filePath("duel.snake"));
        QVERIFY(waitUntil([&] {
            return opener.source() && ui.state.reviewer.review().decisiveMistakeOf(loser);
        }));
        opener.setFollows(true);
        GameSession& first = *ui.state.session;
        ui.state.session.open(replayOf(board("> A . .")), "Other", 0);
        QVERIFY(ui.state.reviewer.mistakes().empty() && !opener.follows());
        ui.state.session.show(first);
        QVERIFY(ui.state.reviewer.review().decisiveMistakeOf(loser) && opener.follows());
    }

    void playItOutTalliesEachMove()
    {
        goToTheBlunder();
        app->click("playOutButton");
        auto& table = *app->dialog("snakelab::PlayoutDialog").findChild<QTreeWidget*>();
        settle();
        const auto cell = [&](Direction move, int column) {
            return table.topLevelItem(int(move))->text(column);
        };
        VERIFY_CONTAINS(cell(blunder.played, 0), "(played)");
        QVERIFY(cell(blunder.played, 1).endsWith(" of 20"));
        QVERIFY(cell(*blunder.better, 1).section(' ', 0, 0).toInt() >
                cell(blunder.played, 1).section(' ', 0, 0).toInt());
    }
};

SNAKELAB_TEST(ReviewWindowTest)
#include "review_window_test.moc"
