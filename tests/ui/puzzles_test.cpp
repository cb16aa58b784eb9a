#include "core/review/post_mortem.h"
#include "core/storage/snake_writer.h"
#include "tests/ui/driver.h"

#include <QComboBox>
#include <QTabBar>

using namespace snakelab;
using namespace snakelab::test;

class PuzzlesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> app;

    const OpenPuzzle& shown() const { return *app->state.puzzles.shown(); }
    double rating() const { return app->state.puzzleChooser.progress().glicko().rating; }

    void steer(Direction move)
    {
        app->press(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}[int(move)]);
        while (!app->state.playback.isPaused()) {
            app->state.playback.simulateTime(std::chrono::milliseconds(100));
        }
    }

    void solve()
    {
        for (int moves = 0; !shown().attempt->isSolved(); ++moves) {
            QVERIFY(moves < 20);
            steer(shown().attempt->rightMove());
        }
    }

    void goWrong()
    {
        const Choices safe = safeMoves(shown().attempt->position(),
                                       app->state.session->line().rules(), shown().attempt->you());
        steer(safe[safe[0] == shown().puzzle.answer ? 1 : 0]);
    }

    void choose(PuzzleWay way) { app->find<QTabBar>("puzzleWays").setCurrentIndex(int(way)); }

private slots:
    void init()
    {
        repeatFreshSeeds(Seed{1});
        app = std::make_unique<Driver>();
        app->state.playback.simulateTime({});
    }

    void cleanup() { app.reset(); }

    void ratedPuzzlesMoveTheRatingWhichIsKept()
    {
        app->click("puzzlesWorkspaceButton");
        QVERIFY(app->turn() + 1 == shown().firstTurn && shown().puzzle.rating < 800 &&
                !app->find("gameTabs").isVisible());
        const std::string first = shown().puzzle.id;
        QVERIFY(waitUntil([&] { return app->find("scoreboardDock").height() < 160; }));
        app->press(Qt::Key_Return);
        QCOMPARE(shown().puzzle.id, first);
        solve();
        QCOMPARE(app->text("puzzleHeadline"), "Solved!");
        const double risen = rating();
        app->press(Qt::Key_Return);
        QVERIFY(risen > Glicko().rating && shown().puzzle.id != first &&
                app->state.session.all().size() == 1);

        goWrong();
        QCOMPARE(app->text("puzzleHeadline"), "Not that one");
        const double fallen = rating();
        app->click("takeBack");
        QCOMPARE(app->turn(), shown().firstTurn);
        solve();
        QVERIFY(fallen < risen && rating() == fallen);

        app.reset();
        app = std::make_unique<Driver>(Driver::Kept);
        app->trigger("puzzlesWorkspace");
        VERIFY_CONTAINS(app->text("puzzleStanding"), QString::number(qRound(fallen)));
    }

    void hintsAndTheAnalysisBoardLeaveTheRatingAlone()
    {
        app->trigger("puzzlesWorkspace");
        emit app->find<QComboBox>("puzzleTheme").activated(1 + int(PuzzleTheme::RefuseFood));
        app->press(Qt::Key_H);
        VERIFY_CONTAINS(app->text("puzzleStory"), "Refusing food");
        app->click("puzzleHint");
        const Marking arrow = app->state.puzzles.markings(app->state.style.theme()).back();
        QTest::mouseClick(
            &app->board(), Qt::LeftButton, {},
            app->board().centreOf(
                cellAhead(shown().attempt->position(), shown().attempt->you(), arrow.direction)));
        QCOMPARE(shown().attempt->movesMade(), 1);
        solve();
        const Turn turn = shown().firstTurn;
        app->click("analysePuzzle");
        QVERIFY(app->state.analysis.allowsMoves() && app->turn() == turn &&
                rating() == Glicko().rating);
        app->trigger("puzzlesWorkspace");
        QVERIFY(shown().attempt->isSolved());
        app->trigger("playWorkspace");
        QVERIFY(app->state.session->isSteered() &&
                app->state.workspaces.current() == Workspace::Play);
    }

    void aStreakGetsHarderUntilTheFirstMiss()
    {
        app->trigger("puzzlesWorkspace");
        choose(PuzzleWay::Daily);
        QCOMPARE(shown().puzzle.id, puzzleOfTheDay(QDate::currentDate()).id);
        choose(PuzzleWay::Streak);
        const int first = shown().puzzle.rating;
        for (int round = 0; round < 7; ++round) {
            QVERIFY(!app->find("puzzleHint").isEnabled() && !app->find("nextPuzzle").isEnabled());
            solve();
            app->press(Qt::Key_Return);
        }
        QVERIFY(shown().puzzle.rating > first + 150);
        goWrong();
        QCOMPARE(app->text("puzzleStanding"), "The streak has ended at 7. Your best is 7.");
    }

    void anOwnBlunderComesBackUntilItIsRight()
    {
        Replay duel = lostDuel();
        const Mistake blunder = **findMistake(duel, duel.line().eliminations().front().snake);
        duel.info.players[blunder.snake].seat = SeatSpec::Person();
        writeFile(Library().replayFolder() + "/lost.snake", snakeFileOf(duel));
        app->state.library.refresh();
        QVERIFY(waitUntil([] { return !Job::isAnyRunning(); }));
        app->trigger("puzzlesWorkspace");
        choose(PuzzleWay::Mistakes);
        QVERIFY(waitUntil([&] { return shown().way == PuzzleWay::Mistakes; }));
        QCOMPARE(shown().firstTurn, blunder.turn);
        steer(blunder.played);
        app->click("nextPuzzle");
        VERIFY_CONTAINS(app->text("puzzleStory"),
                        QLocale().toString(QDate::currentDate().addDays(1), QLocale::ShortFormat));
    }

    void aMistakeInACrowdIsASecondTryOfOneMove()
    {
        const Replay game = playedGame(
            botSetup(rulesFor(Mode::Standard, 7, 7), std::vector(4, BotKind::Careful), 2));
        const Mistake mistake = **findMistake(game, game.line().eliminations().front().snake);
        QVERIFY(mistake.better && game.line().positionAt(mistake.turn).living().size() > 2);
        app->state.session.open(game, "crowd", 0);
        app->state.puzzles.retry(mistake);
        QCOMPARE(app->text("puzzleHeadline"), "Find a better move");
        steer(mistake.played);
        QCOMPARE(app->text("puzzleHeadline"), "Not that one");
        app->press(Qt::Key_Return);
        steer(*mistake.better);
        QVERIFY(shown().attempt->isSolved());
    }
};

SNAKELAB_TEST(PuzzlesTest)
#include "puzzles_test.moc"
