#include "core/levels/campaign.h"
#include "core/levels/daily.h"
#include "core/storage/game_files.h"
#include "core/storage/level_file.h"
#include "tests/ui/driver.h"
#include "ui/editor/board_tools.h"
#include "ui/play/effects.h"
#include "ui/play/game_sounds.h"
#include "ui/play/placing.h"

#include <QAbstractButton>
#include <QCalendarWidget>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenuBar>
#include <QTabBar>

using namespace snakelab;
using namespace snakelab::test;

class CampaignTest : public QObject {
    Q_OBJECT

    static void playMoves(Driver& app, const QByteArray& letters)
    {
        app.state.playback.simulateTime({});
        for (const char letter : letters) {
            // After a bad apple, a player presses the opposite key.
            app.press(std::array{
                Qt::Key_Up, Qt::Key_Down, Qt::Key_Left,
                Qt::Key_Right}[QByteArray(app.snake().condition.dizzyTurns > 0 ? "DURL" : "UDLR")
                                   .indexOf(letter)]);
            app.playTurns(1);
        }
    }

    /// Returns the moves with which a bot wins the game that is shown.
    static QByteArray botsMoves(Driver& app)
    {
        Setup setup = rematchOf(app.state.session->replay(), app.state.session->replay().info.seed);
        QByteArray letters;
        for (const BotKind bot : {BotKind::Hungry, BotKind::Champion, BotKind::Careful}) {
            setup.players.front().seat = bot;
            const Replay solved = playedGame(setup, 5000);
            if (letters.isEmpty() && winnerOf(solved.outcome())) {
                for (Turn turn = 1; turn <= solved.line().lastTurn(); ++turn) {
                    letters += "UDLR"[int(*solved.line().move(turn, {}))];
                }
            }
        }
        return letters;
    }

    static QByteArray firstSolution()
    {
        return linesOf(contentOf(fixture("levels/solutions.txt")))[0].split(' ')[1];
    }

    static void waitForGames(Driver& app, int count)
    {
        QVERIFY(waitUntil([&] {
            return std::ranges::count(app.state.library.entries(), false,
                                      &LibraryEntry::isSample) == count;
        }));
    }

    static QDialog& gallery(Driver& app, int group)
    {
        app.press(Qt::Key_N, Qt::ControlModifier);
        QDialog& dialog = app.dialog("snakelab::Gallery");
        app.find<QTabBar>("groups").setCurrentIndex(group);
        return dialog;
    }

private slots:
    void aClearedLevelGivesStarsOpensTheNextAndLeavesAGhost()
    {
        Driver app;
        QDialog& dialog = gallery(app, 0);
        app.clickRow("cards", 2);
        dialog.accept();
        VERIFY_CONTAINS(app.text("about"), "Clear the level before it");
        app.clickRow("cards", 1);
        dialog.accept();
        app.activate();
        VERIFY_CONTAINS(app.text("hint"), "Eat 5 apples");
        playMoves(app, firstSolution());
        QCOMPARE(app.text("headline"), "Level cleared!");
        QCOMPARE(app.text("earnedStars"), "★★★");
        QVERIFY(!app.find("newBest").isVisible());
        waitForGames(app, 1);

        app.press(Qt::Key_Return);
        QCOMPARE(app.state.session->replay().rules().level.name, campaign()[1].rules.level.name);
        QVERIFY(app.state.ghost.pacer() == nullptr &&
                app.state.library.records().campaign[1].isOpen);
        app.state.launcher.start(campaign()[0]);
        playMoves(app, "UU");
        QCOMPARE(app.state.ghost.pacer()->body.head(), Cell(5, 4));
        app.trigger("records");
        QCOMPARE(app.text("stars"), "3 / 144");
    }

    void theDailyBoardGivesAStreakAndALineToShare()
    {
        Driver app;
        app.trigger("daily");
        playMoves(app, botsMoves(app));
        waitForGames(app, 1);
        app.click("shareResultChoice");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), app.text("earnedStars"));
        VERIFY_CONTAINS(app.text("earnedStars"), "★");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "streak 1");
    }

    void aFriendsReplayCanBeRacedAgainAndAgain()
    {
        Driver app;
        const Replay friends = playedGame(Mode::Classic, 7, BotKind::Hungry, 40);
        app.state.session.open(friends, "friend.snake", 0);
        app.trigger("raceGhost");
        for (int attempt = 0; attempt < 2; ++attempt) {
            playMoves(app, "UUU");
            QVERIFY(app.state.ghost.pacer()->body ==
                    friends.line().positionAt(3).snakes.front().body);
            app.playToTheEnd();
            app.press(Qt::Key_R);
        }
    }

    void aGameIsContinuedAfterQuittingAndStillCounts()
    {
        {
            Driver app;
            app.state.launcher.start(campaign()[0]);
            playMoves(app, firstSolution().left(9));
        }
        Driver app(Driver::Kept);
        QVERIFY(waitUntil([&] { return app.notices().contains("stopped on turn 9"); }));
        app.click("offer");
        QCOMPARE(app.turn(), 9);
        playMoves(app, firstSolution().mid(9));
        QVERIFY(waitUntil([&] { return app.state.library.records().stars() == 3; }));
        waitForGames(app, 1);
    }

    void eachModeRemembersItsButtonsAndTheLastGameOpens()
    {
        {
            Driver app;
            QDialog& classic = gallery(app, 2);
            for (const char* button : {"large", "fast", "apples5", "twist-bonus"}) {
                app.click(button);
            }
            classic.accept();
            app.activate();
            QDialog& duel = gallery(app, 3);
            app.click("champion");
            app.click("firstTo5");
            duel.accept();
        }
        Driver app(Driver::Kept);
        QVERIFY(app.state.session->replay().info.players.back().seat ==
                    SeatSpec(BotKind::Champion) &&
                app.state.session->replay().info.firstTo == 5);
        gallery(app, 2).accept();
        const Rules& rules = app.state.session->replay().rules();
        QVERIFY(rules.grid.width == 26 && rules.speedLevel == 6 && rules.minimumFood == 5 &&
                rules.twists.has(Twist::Bonus));
    }

    void steppingIsPracticeAndOnlyABetterRunIsANewBest()
    {
        Driver app;
        Setup level = rematchOf(*readLevel("goal: 1\n......\n>A..*.\n......"), {});
        int games = 0;
        for (const auto& [letters, isRecord] :
             {std::pair("URRRD", false), {"RRR", true}, {"RRR", false}}) {
            app.state.launcher.start(level);
            playMoves(app, letters);
            waitForGames(app, ++games);
            QCOMPARE(app.find("newBest").isVisible(), isRecord);
        }
        VERIFY_CONTAINS(app.text("finalScore"), "Rank 2 of 3");
        app.trigger("highScores");
        QCOMPARE(app.rowCount("games"), 3);

        app.press(Qt::Key_R);
        playMoves(app, "R");
        app.press(Qt::Key_Period);
        app.playToTheEnd();
        VERIFY_CONTAINS(app.text("finalScore"), "Practice does not count");
        QVERIFY(loadGames(recordingOf(*app.state.session))->all.front().info.isPractice);

        app.state.launcher.start(defaultSetup(Mode::Survival));
        VERIFY_CONTAINS(app.find<QComboBox>("scoreTable").currentText(), "Survival");
        QCOMPARE(app.rowCount("games"), 0);
    }

    void theAutopilotIsNotRecorded()
    {
        Driver app;
        app.trigger("autopilot");
        app.playTurns(20);
        app.state.launcher.start(defaultSetup(Mode::Classic));
        QVERIFY(app.state.storage.list()->empty());
    }

    void twoPeopleGetACountAndWasdIsOnTheLeft()
    {
        Driver app;
        Setup setup = defaultSetup(Mode::Duel);
        setup.players.back().seat = SeatSpec::Person();
        app.state.launcher.start(setup);
        app.state.playback.simulateTime({});
        app.press(Qt::Key_W);
        QVERIFY(app.state.playback.state() == PlaybackController::State::Counting);
        app.playTurns(1);
        QVERIFY(app.snake(0).heading == Up &&
                app.snake(0).body.head().x < app.snake(1).body.head().x);
    }

    void escapeAndPAndAButtonPause()
    {
        Driver app;
        playMoves(app, "U");
        app.press(Qt::Key_Escape);
        QVERIFY(app.state.playback.isPaused());
        for (const bool isPaused : {false, true}) {
            app.press(Qt::Key_P);
            QCOMPARE(app.state.playback.isPaused(), isPaused);
        }
        app.click("pause");
        QVERIFY(!app.state.playback.isPaused());
    }

    void fullScreenShowsOnlyTheGame()
    {
        Driver app;
        for (const bool isFull : {true, false}) {
            app.press(Qt::Key_F11);
            QCOMPARE(app.find("scoreboardDock").isVisible(), !isFull);
            QCOMPARE(app.find("toolBar").isVisible(), !isFull);
        }
    }

    void reduceMotionStopsTheEffects()
    {
        for (const bool reduces : {false, true}) {
            Driver app;
            app.state.preferences.setReducesMotion(reduces);
            Effects effects(app.state.session, app.state.preferences);
            bool hasMoved = false;
            connect(&app.state.session, &ActiveSession::playheadMoved, &effects,
                    [&] { hasMoved |= effects.isMoving(); });
            app.playToTheEnd();
            QCOMPARE(hasMoved, !reduces);
        }
    }

    void aDraftIsTriedOutWithoutBeingSaved()
    {
        Driver app;
        const GameSession* draft =
            &app.state.session.open(*readLevel(">A..*.\n......\n......"), "drawn", 0);
        BoardTools tools(app.state.session, app.state.playback, app.state.inspection);
        tools.show();
        tools.findChild<QAction*>("wallTool")->trigger();
        tools.press({0, 0});
        tools.drag({3, 0});
        tools.findChild<QAction*>("portalTool")->trigger();
        tools.press({0, 1});
        tools.press({5, 1});
        tools.hide();
        for (int round = 0; round < 2; ++round) {
            app.trigger("rematch");
            QVERIFY(app.state.session->hasLivingPerson());
            QCOMPARE(app.state.session->position().terrain.builtCells().size(), 4 + 2);
            app.playToTheEnd();
        }
        app.click("offer");
        QVERIFY(app.state.session.isShown(draft) && draft->history().isModified());
    }

    void aLevelFromTheEditorIsPlayedAndRematched()
    {
        Driver app;
        const QTemporaryDir folder;
        app.state.workspaces.setCurrent(Workspace::Review);
        app.state.session.open(*readLevel("......\n>A..*.\n......"), "drawn", 0);
        BoardTools tools(app.state.session, app.state.playback, app.state.inspection);
        tools.show();
        tools.findChild<QAction*>("wallTool")->trigger();
        tools.press({2, 0});
        tools.findChild<QAction*>("portalTool")->trigger();
        tools.press({2, 2});
        tools.drag({5, 0});
        tools.hide();
        Items built(ItemKind::Wall, {Cell(2, 0)});
        built.add({ItemKind::Portal, {Cell(2, 2), Cell(5, 0)}});
        QVERIFY(app.state.session->position().terrain.items() == built);
        app.trigger("exportLevel");
        app.chooseFile(folder.filePath("mine.level"));
        QVERIFY(waitUntil([&] { return app.notices().contains("Saved"); }));
        QCOMPARE(asText(contentOf(folder.filePath("mine.level"))),
                 "title: mine\n\n. . 1 . . .\n> A . . * .\n. . # . . 1\n");
        app.state.session.open(loadGames(folder.filePath("mine.level"))->all.front(), "mine", 0);
        for (int round = 0; round < 2; ++round) {
            app.trigger("rematch");
            QVERIFY(app.state.session->hasLivingPerson() &&
                    app.state.session->position().terrain.builtCells().size() == 3);
            app.playToTheEnd();
        }
    }

    void aLevelIsMadeWithoutATextEditorAndListedUnderMyLevels()
    {
        Driver app;
        gallery(app, 6).accept();
        app.activate();
        QVERIFY(app.find("levelToolsDock").isVisible() && !app.find("timelineDock").isVisible());
        const auto says = [&](const char* words) {
            return waitUntil([&] { return app.text("levelStatus").contains(words); });
        };
        QVERIFY(says("no snake"));
        QTest::mousePress(&app.board(), Qt::LeftButton, {}, app.board().centreOf({1, 5}));
        QTest::mouseMove(&app.board(), app.board().centreOf({3, 5}));
        QTest::mouseRelease(&app.board(), Qt::LeftButton);
        app.type("levelTitle", "Wide/Open");
        app.type("width", "12\r");
        app.type("levelGoal", "131\r");
        QVERIFY(says("cannot be reached"));
        app.type("levelGoal", "1\r");
        QVERIFY(says("in 8 turns"));
        app.click("suggestPar");
        for (const auto* hint : {"First", "Second"}) {
            app.type("levelHint", hint);
            app.click("saveLevel");
            QVERIFY(waitUntil([&] { return !app.state.session->history().isModified(); }));
        }
        QVERIFY(contentOf(Library().levelFolder() + "/wide-open.level")
                    .starts_with("title: Wide/Open\nhint: Second\ngoal: 1\npar: 10\n\n"));
        QDialog& dialog = gallery(app, 6);
        QCOMPARE(app.rowCount("cards"), 2);
        dialog.accept();
        playMoves(app, "RRRRRRRR");
        QCOMPARE(app.text("earnedStars"), "★★★");
    }

    void theFrontDoorOffersWhatThereIsToDoUntilTheGameBegins()
    {
        Driver app;
        const auto menus = [&] {
            return std::ranges::count_if(app.window.menuBar()->actions(), &QAction::isVisible);
        };
        QVERIFY(app.find("frontDoor").isVisible() && menus() == 5);
        playMoves(app, "U");
        QVERIFY(!app.find("frontDoor").isVisible());
        app.playToTheEnd();
        QVERIFY(!app.text("finalScore").contains("Rank"));
        QCOMPARE(std::ranges::count_if(app.find("resultCard").findChildren<QAbstractButton*>(),
                                       &QWidget::isVisible) <= 4,
                 true);
        app.clickRow("frontDoor", 0);
        QCOMPARE(app.state.session->replay().rules().level.name, "first-bite");
        app.clickRow("frontDoor", 1);
        QCOMPARE(dayOf(app.state.session->replay().rules().level.name), QDate::currentDate());
        app.clickRow("frontDoor", 4);
        QVERIFY(app.state.workspaces.current() == Workspace::Workbench);
        app.trigger("playWorkspace");
        QCOMPARE(menus(), 9);
    }

    void cardsKeepTheirPlacesAndThePlayerKeepsTheirLooks()
    {
        Driver app;
        Setup own = app.state.preferences.setupOf(Mode::Classic);
        own.players.front().name = "Sam";
        own.players.front().colour = "#123456";
        app.state.preferences.setLastSetup(own);
        const auto titles = [&] {
            QStringList all;
            for (int row = 0; row < app.rowCount("cards"); ++row) {
                all << app.rowData("cards", row).toString();
            }
            return all;
        };
        for (const auto& [group, row] :
             {std::pair(3, 1), {3, 2}, {2, 3}, {2, 5}, {2, 12}, {1, 0}}) {
            QDialog& dialog = gallery(app, group);
            const QStringList before = titles();
            app.find<QListWidget>("cards").setCurrentRow(row);
            dialog.accept();
            app.activate();
            const Player player = app.state.session->replay().info.players.front();
            QVERIFY(player.name == "Sam" && player.colour == "#123456");
            QDialog& again = gallery(app, group);
            QCOMPARE(titles(), before);
            QCOMPARE(app.find<QListWidget>("cards").currentRow(), row);
            again.reject();
            app.activate();
        }
    }

    void anEarlierDayIsPlayedFromTheCalendar()
    {
        Driver app;
        app.trigger("dailyCalendar");
        QDialog& dialog = app.dialog("snakelab::DailyCalendar");
        app.find<QCalendarWidget>("calendar").setSelectedDate({2024, 2, 29});
        dialog.accept();
        app.activate();
        playMoves(app, botsMoves(app));
        waitForGames(app, 1);
        const Records records = app.state.library.records();
        QVERIFY(records.starsByDay.at({2024, 2, 29}) == 3 && records.streak == 0);
    }

    void everyTwistIsPlayedWithTheKeysAndHasItsSound()
    {
        Driver app;
        std::set<Sound> heard;
        connect(app.window.findChild<GameSounds*>(), &GameSounds::played,
                [&](Sound sound) { heard.insert(sound); });
        for (const char* name : {"locksmith", "first-flight", "about-turn", "sculptor", "twins"}) {
            app.state.launcher.start(*findLevel(name));
            playMoves(app, botsMoves(app));
            QCOMPARE(app.text("headline"), "Level cleared!");
        }
        app.state.launcher.start(*findLevel("sour"));
        playMoves(app, "RRRRRR");
        app.press(Qt::Key_Up);
        app.playTurns(1);
        QCOMPARE(app.snake().heading, Down);
        app.state.launcher.start(*findLevel("patience"));
        playMoves(app, "UUUUUU");
        QVERIFY(app.snake().isAlive());
        using enum Sound;
        for (const Sound sound : {Key, Flutter, Swap, Stone, Jump, Poison, Bump}) {
            QVERIFY2(heard.contains(sound), qPrintable(QString::number(int(sound))));
        }
    }

    void aRaceShowsItsLeadAndItsReviewTheWastedTurns()
    {
        Driver app;
        app.state.preferences.setReviewsGames(true);
        const Setup level =
            rematchOf(*readLevel("goal: 2\napples: 0\n.......\n>A..*.*\n......."), {});
        app.state.launcher.start(level);
        playMoves(app, "URRRDRR");
        waitForGames(app, 1);
        app.press(Qt::Key_V);
        QVERIFY(app.state.workspaces.current() == Workspace::Review);
        QVERIFY(waitUntil([&] { return !app.state.routes.legs().empty(); }));
        QCOMPARE(app.text("verdict"), "2 turns were wasted");
        QCOMPARE(app.rowData("reviewSummary", 1), "Apple 1");
        app.state.playback.seek(2);
        QCOMPARE(app.state.routes.pacer()->body.head(), Cell(3, 1));

        app.state.launcher.start(level);
        app.trigger("playWorkspace");
        playMoves(app, "RRR");
        QCOMPARE(app.text("lead"), "2 turns ahead");
    }

    void aSplitTimeSaysHowFarItIsFromTheBest()
    {
        Driver app;
        Setup race = defaultSetup(Mode::Classic);
        race.rules = racingTo(race.rules, 5);
        race.seed = Seed{3};
        app.state.launcher.start(race);
        const QByteArray moves = botsMoves(app);
        playMoves(app, moves);
        waitForGames(app, 1);
        app.state.launcher.start(race);
        playMoves(app, moves.chopped(1));
        VERIFY_CONTAINS(app.text("splits"), "   +0.0 s");
    }
};

SNAKELAB_TEST(CampaignTest)
#include "campaign_test.moc"
