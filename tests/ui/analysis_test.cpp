#include "core/replay/variations.h"
#include "core/replay/verify.h"
#include "core/review/post_mortem.h"
#include "core/storage/snake_writer.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"
#include "ui/open/opener.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTextBrowser>

using namespace snakelab;
using namespace snakelab::test;

class AnalysisTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> app;

    const Replay& replay() const { return app->state.session->replay(); }
    void click(Cell cell)
    {
        QTest::mouseClick(&app->board(), Qt::LeftButton, {}, app->board().centreOf(cell));
    }
    void settle()
    {
        QVERIFY(waitUntil([] { return !Job::isAnyRunning(); }));
    }

    void review(const Replay& game, Turn turn = 0)
    {
        app->state.session.open(game, "game", turn);
        app->trigger("reviewWorkspace");
        app->find<QTabWidget>("editorTabs").setCurrentIndex(0);
    }

    static Replay smallDuel()
    {
        Replay game = replayOf(board(
            ". . . . . . .\n. . . . B < <\n. . . . . . .\n. . . . . . .\n. . . . . . .\n> > A . . . .\n. . . . . . ."));
        game.line().append({moves({Right, Left})});
        return game;
    }

    static QByteArray replyWithLayers(int x)
    {
        return R"({"move":"up","zone":[{"x":)" + QByteArray::number(x) +
               R"(,"y":0,"color":"#ff0000"}],"scores":{"up":0.75,"down":-1,"left":0,"right":0}})";
    }

private slots:
    void init() { app = std::make_unique<Driver>(); }
    void cleanup() { app.reset(); }

    void clicksKeysAndDragsGrowATreeAndKnownMovesAreFollowed()
    {
        review(smallDuel());
        click({3, 1});
        QVERIFY(app->turn() == 1 && replay().variations.size() == 1);
        app->press(Qt::Key_Left);
        click({2, 2});
        app->press(Qt::Key_D);
        QVERIFY(app->turn() == 2 && replay().variations.size() == 2 &&
                app->snake().body.head() == Cell(3, 2) && app->snake(1).isAlive());

        app->press(Qt::Key_Home);
        QTest::mousePress(&app->board(), Qt::LeftButton, {}, app->board().centreOf({2, 1}));
        for (const Cell cell : {Cell(2, 0), Cell(3, 0)}) {
            QTest::mouseMove(&app->board(), app->board().centreOf(cell));
        }
        QTest::mouseRelease(&app->board(), Qt::LeftButton);
        QVERIFY(replay().variations.size() == 3 && app->snake().body.head() == Cell(3, 0) &&
                parentLineOf(replay()) == &replay().variations.front().line);

        app->press(Qt::Key_Home);
        app->press(Qt::Key_W);
        QVERIFY(replay().variations.size() == 3 && replay().shownId == LineId{1} &&
                verify(replay().line())->empty());
        settle();
        QCOMPARE(app->find<QTextBrowser>("lines").toPlainText().count('%'), 3);
    }

    void aRivalsAnswerIsOverriddenAndTheOwnMoveStays()
    {
        review(smallDuel());
        app->press(Qt::Key_S);
        const Direction other = replay().line().move(1, snakeId(1)) == Up ? Down : Up;
        app->press(Qt::Key_Left);
        click({4, 5});
        click(shifted({4, 5}, other));
        QVERIFY(replay().line().move(1, {}) == Down &&
                replay().line().move(1, snakeId(1)) == other);
    }

    void theArrowMakesTheBetterMoveAndALostMoveIsPunishedInTime()
    {
        const Replay duel = lostDuel();
        const Mistake blunder = **findMistake(duel, duel.line().eliminations().front().snake);
        review(Replay(duel.info, duel.line().upTo(blunder.turn)), blunder.turn);
        app->state.analysis.play(blunder.snake, blunder.played);
        for (int turn = 1; turn < *blunder.losesIn; ++turn) {
            app->waitForReview();
            app->press(Qt::Key_B);
        }
        QVERIFY(!app->snake(indexOf(blunder.snake)).isAlive());

        review(duel);
        app->press(Qt::Key_F6);
        QVERIFY(waitUntil([&] { return app->turn() == blunder.turn; }));
        const Cell target =
            shifted(app->snake(indexOf(blunder.snake)).body.head(), *blunder.better);
        QTest::mouseMove(app->window.windowHandle(),
                         app->board().mapTo(&app->window, app->board().centreOf(target)));
        settle();
        const auto marks = app->state.reviewLayer.markings(app->state.style.theme());
        QVERIFY(marks.front().style == Marking::Style::Path && marks.front().cells.size() > 4);
        app->state.session->selectSnake(snakeId(1 - indexOf(blunder.snake)));
        click(target);
        QVERIFY(app->turn() == blunder.turn + 1 &&
                app->snake(indexOf(blunder.snake)).body.head() == target);
        QTest::mouseMove(app->window.windowHandle(), {1, 1});
    }

    void aPersonsGameIsNotEndedByAClick()
    {
        app->trigger("reviewWorkspace");
        click(shifted(app->snake().body.head(), Up));
        QVERIFY(app->state.session->isLive() && replay().variations.size() == 1);
    }

    void layersShowLiveOnTheAnsweredPositionAndCanBeSwitchedOff()
    {
        const MockSnake snake([](const MockSnake::Request& request) {
            request.reply(replyWithLayers(request.turn()));
        });
        app->state.roster.setHasTimeout(false);
        app->state.playback.simulateTime({});
        app->state.launcher.start(Setup{
            rulesFor(Mode::Wrapped), Seed{1}, {defaultPlayer({}, SeatSpec::Url{snake.url()})}});
        app->playTurns(3);
        app->state.playback.pause();
        app->trigger("reviewWorkspace");
        app->find<QTabWidget>("editorTabs").setCurrentIndex(0);
        const auto isRed = [&] {
            const QColor colour = app->cornerColour({app->turn(), 0});
            return colour.red() > 2 * colour.green();
        };
        QVERIFY(app->turn() == replay().line().lastTurn() - 1 && isRed());
        VERIFY_CONTAINS(app->text("upVerdict"), "bot 0.75");
        QVERIFY(app->find("review").isVisible() && app->find("traffic").isVisible());
        QVERIFY(waitUntil([&] { return app->rowCount("replyLayers") == 2; }));
        auto& switches = app->find<QAbstractItemView>("replyLayers");
        QTest::mouseClick(switches.viewport(), Qt::LeftButton, {},
                          switches.visualRect(switches.model()->index(0, 0)).topLeft() +
                              QPoint(9, 8));
        QVERIFY(!isRed());
    }

    void twoVersionsAreComparedOnOnePosition()
    {
        const MockSnake first(
            [](const MockSnake::Request& request) { request.reply(replyWithLayers(4)); });
        const MockSnake second(
            [](const MockSnake::Request& request) { request.reply(replyWithLayers(5)); });
        review(smallDuel());
        app->state.roster.setHasTimeout(false);
        const auto shownCell = [&] {
            return app->state.reply.replyLayers().front().layer.entries.front().cell;
        };
        for (const auto& [snake, name] : {std::pair(&first, "v1"), {&second, "v2"}}) {
            const SeatSpec seat = SeatSpec::Url{snake->url()};
            QVERIFY(!app->state.roster.keep(seat, name));
            app->state.roster.choose(seat);
            app->trigger("askPosition");
            settle();
        }
        QCOMPARE(shownCell(), Cell(5, 0));
        auto& source = app->find<QComboBox>("replySource");
        QVERIFY(waitUntil([&] { return source.count() == 3; }));
        emit source.activated(source.findData("v1"));
        QCOMPARE(shownCell(), Cell(4, 0));
        emit source.activated(0);
        QVERIFY(app->state.reply.replyLayers().empty());
    }
};

SNAKELAB_TEST(AnalysisTest)
#include "analysis_test.moc"
