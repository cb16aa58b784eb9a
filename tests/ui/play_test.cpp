#include "core/storage/game_files.h"
#include "tests/ui/driver.h"
#include "ui/session/local_match.h"

#include <QAbstractEventDispatcher>
#include <QComboBox>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>

using namespace snakelab;
using namespace snakelab::test;

class PlayTest : public QObject {
    Q_OBJECT

    /// A paused game of people that has begun, so that keys queue and `.` plays a turn.
    static void beginPaused(Driver& app, Mode mode = Mode::Classic, int people = 1)
    {
        Setup setup{rulesFor(mode), Seed{1}};
        for (const SnakeId id : SnakeIds::firstOf(people)) {
            setup.players.push_back(defaultPlayer(id, SeatSpec::Person()));
        }
        app.state.launcher.start(setup);
        app.press(Qt::Key_Period);
    }

    static void crash(Driver& app)
    {
        while (app.state.session->isLive()) {
            app.press(Qt::Key_Period);
        }
    }

private slots:
    void itOpensOnAClassicGameThatStartsAtTheFirstKey()
    {
        Driver app;
        Rules due = rulesFor(Mode::Classic, 17, 15);
        due.speedLevel = 4;
        QCOMPARE(app.state.session->replay().rules(), due);
        QVERIFY(app.state.playback.isPaused());
        VERIFY_CONTAINS(app.text("hint"), "the arrows or WASD");
        app.press(Qt::Key_Up);
        QVERIFY(waitUntil([&] { return app.state.session->replay().outcome().has_value(); }));
        app.press(Qt::Key_Left);
        QVERIFY2(app.state.session->isAtEnd(), "a key that came too late must not step back");
        QCOMPARE(app.text("story"), "Fern hit the wall.");
        QVERIFY(app.find("resultCard").isVisible());

        QVERIFY(waitUntil([&] { return !app.board().isShowingEffects(); }));
        const BoardLayout layout = app.board().boardLayout();
        for (int repaint = 0; repaint < 2; ++repaint) {
            QCOMPARE(app.board().grab().toImage().pixelColor(layout.markRectOf({4, 15}).topLeft()),
                     app.state.style.theme().danger);
        }
        QVERIFY(!app.find("resultCard").geometry().contains(app.board().centreOf({4, 14})));
        QVERIFY(loadGames(LocalMatch::of(*app.state.session)->recordingPath())->all.front() ==
                app.state.session->replay());
    }

    void keysQueueAndEachTurnTakesOne()
    {
        Driver app;
        beginPaused(app);
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Left);
        QCOMPARE(app.turn(), 1);
        for (const Direction heading : {Up, Left, Left}) {
            app.press(Qt::Key_Period);
            QCOMPARE(app.snake().heading, heading);
        }
        QVERIFY(app.snake().isAlive());
    }

    void wasdSteersWithCapsLockOrANonLatinLayoutAndAutoRepeatDoesNot()
    {
        Driver app;
        beginPaused(app);
        const auto send = [&](int key, quint32 scanCode, const QString& text, bool repeats) {
            QKeyEvent event(QEvent::KeyPress, key, {}, scanCode, 0, 0, text, repeats);
            QCoreApplication::sendEvent(&app.board(), &event);
        };
        send(Qt::Key_S, 39, "s", true);
        send(Qt::Key_W, 25, "W", false);
        send(0x0424, 38, "ф", false);
        QCOMPARE(app.state.session->source()->pendingKeys({}), (std::vector{Up, Left}));
    }

    void fourPeopleHaveTheirOwnKeys()
    {
        Driver app;
        beginPaused(app, Mode::Duel, 4);
        // From the left of the board, the snakes are the fourth, first, second and third.
        app.press(Qt::Key_D);
        app.press(Qt::Key_I);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Left, Qt::KeypadModifier);
        app.press(Qt::Key_Period);
        QCOMPARE((std::vector{app.snake(0).heading, app.snake(1).heading, app.snake(2).heading,
                              app.snake(3).heading}),
                 (std::vector{Up, Down, Left, Right}));
    }

    void keysCanBeReboundToTurnsAndAreRemembered()
    {
        {
            Driver app;
            app.trigger("keys");
            QDialog& dialog = app.dialog("snakelab::KeysDialog");
            QPushButton* turnLeft =
                dialog.findChildren<QPushButton*>("key")[int(Steering::TurnLeft)];
            QTest::mouseClick(turnLeft, Qt::LeftButton);
            QTest::keyClick(turnLeft, Qt::Key_Space);
            QTest::keyClick(turnLeft, Qt::Key_N);
            app.click("accept", &dialog);
        }
        Driver app(Driver::Kept);
        beginPaused(app);
        app.press(Qt::Key_N);
        app.press(Qt::Key_N);
        QCOMPARE(app.state.session->source()->pendingKeys({}), (std::vector{Up, Left}));
    }

    void thePadSteersAndCanBeHidden()
    {
        Driver app;
        beginPaused(app);
        app.click("pad-down");
        QCOMPARE(app.state.session->source()->pendingKeys({}), std::vector{Down});
        app.trigger("showPad");
        QVERIFY(!app.find("pad").isVisible());
    }

    void aPausedGameRunsNoTimerAndGoesOnAfterACountWithNoBurst()
    {
        Driver app;
        beginPaused(app, Mode::Survival);
        app.press(Qt::Key_Space);
        QCOMPARE(app.state.playback.state(), PlaybackController::State::Counting);
        QVERIFY(waitUntil([&] { return app.turn() > 1; }));
        QCOMPARE(app.turn(), 2);
        app.press(Qt::Key_R);
        QVERIFY2(app.turn() >= 2, "R must do nothing while a person plays");
        app.press(Qt::Key_Space);
        QVERIFY(app.state.playback.isPaused());

        struct TimerCounter : QObject {
            QSet<QObject*> ticking;
            bool eventFilter(QObject* watched, QEvent* event) override
            {
                if (event->type() == QEvent::Timer) {
                    ticking << watched;
                }
                return false;
            }
        } counter;
        QVERIFY(waitUntil([&] {
            return loadGames(LocalMatch::of(*app.state.session)->recordingPath()) &&
                   loadGames(LocalMatch::of(*app.state.session)->recordingPath())->all.front() ==
                       app.state.session->replay();
        }));
        qApp->installEventFilter(&counter);
        QTimer probe;
        probe.start(std::chrono::milliseconds(400));
        QVERIFY(QSignalSpy(&probe, &QTimer::timeout).wait());

        counter.ticking.remove(&probe);
        QCOMPARE(counter.ticking.size(), 0);
    }

    void losingTheFocusPausesAndGettingItBackCounts()
    {
        Driver app;
        app.state.launcher.start(defaultSetup(Mode::Survival));
        app.press(Qt::Key_Up);
        QVERIFY(waitUntil([&] { return app.turn() > 0; }));
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(waitUntil([&] { return app.state.playback.isPaused(); }));
        app.activate();
        QCOMPARE(app.state.playback.state(), PlaybackController::State::Counting);
    }

    void fillingTheBoardWinsAndIsAHighScore()
    {
        Driver app;
        Position position = board("> > > > > > > > A *");
        position.snakes.front().points = 20;
        const Replay almost = replayOf(position, Mode::Classic);
        app.state.launcher.start(
            Replay{{.players = defaultSetup(Mode::Classic).players}, almost.line()});
        app.press(Qt::Key_Right);
        QVERIFY(waitUntil([&] { return !app.state.library.scores(scoreTableOf(almost)).empty(); }));
        QCOMPARE(app.state.library.scores(scoreTableOf(almost)).front().summary.score, 25);
        QCOMPARE(app.text("headline"), "You won!");
        QVERIFY(app.text("finalScore").endsWith("Score 25"));
        const QString path = LocalMatch::of(*app.state.session)->recordingPath();
        QVERIFY(path.startsWith(qEnvironmentVariable("XDG_DATA_HOME") + "/snakelab/replays/"));

        app.trigger("highScores");
        QCOMPARE(app.rowData("games", 0), "1. Fern");
        app.clickRow("games", 0);
        app.waitForOpener();
        QCOMPARE(app.window.opener().source()->path, path);
    }

    void afterACrashOneKeyEachRematchesReviewsAndRewinds()
    {
        Driver app;
        beginPaused(app);
        crash(app);
        const Turn end = app.turn();
        app.press(Qt::Key_Z);
        QCOMPARE(app.turn(), end - 8);
        QVERIFY(app.state.session->isSteered());
        crash(app);
        VERIFY_CONTAINS(app.text("finalScore"), "Practice");
        app.press(Qt::Key_V);
        QVERIFY(app.find("charts").isVisible());
        app.press(Qt::Key_R, Qt::ShiftModifier);
        QCOMPARE(app.state.session->replay().info.seed, Seed{1});
        QVERIFY(!app.state.session->replay().info.isPractice && app.turn() == 0);
        app.press(Qt::Key_R);
        QVERIFY(app.state.session->replay().info.seed != Seed{1});
    }

    void theSetupDialogOffersEveryMode()
    {
        Driver app;
        for (const Mode mode : modeNames.values()) {
            QDialog& dialog = app.setupDialog();
            app.clickRow("modes", int(mode));
            app.click("accept", &dialog);
            Rules due = mode <= Mode::Survival ? rulesFor(mode, 17, 15) : rulesFor(mode);
            due.speedLevel = 4;
            QCOMPARE(app.state.session->replay().rules(), due);
            QVERIFY(app.state.session->isSteered());
        }
    }

    void anAddedSeatHasItsOwnColourBesideARenamedOne()
    {
        Driver app;
        QDialog& dialog = app.setupDialog();
        app.clickRow("modes", int(Mode::Duel));
        app.type("name", "Me");
        app.click("addSeat");
        app.click("accept", &dialog);
        const auto players = app.state.preferences.lastSetup().players;
        QCOMPARE(players.count(), 3);
        QCOMPARE(players.front().name, "Me");
        QCOMPARE(players.back().name, "Sky");
        QCOMPARE(std::ranges::count(players, players.back().colour, &Player::colour), 1);
    }

    void theSetupDialogExplainsWhatCannotWorkAndRemembers()
    {
        {
            Driver app;
            QDialog& dialog = app.setupDialog();
            app.type("width", "12");
            app.type("startLength", "13");
            VERIFY_CONTAINS(app.text("problem"), "longer than the board");
            QVERIFY(!app.find("accept").isEnabled());
            app.type("startLength", "9");
            app.click("addSeat");
            VERIFY_CONTAINS(app.text("problem"), "one snake only");
            app.click("removeSeatButton");
            app.type("seed", "x");
            VERIFY_CONTAINS(app.text("problem"), "whole number");
            app.type("seed", "42");
            app.type("name", "<b>Me</b>");
            app.click("more");
            app.click("fatalTail");
            app.click("accept", &dialog);
            QCOMPARE(app.snake().body.size(), 9);
        }
        Driver app(Driver::Kept);
        const Setup setup = app.state.preferences.lastSetup();
        QVERIFY(setup.rules.grid.width == 12 && setup.rules.startLength == 9 &&
                setup.rules.fatalTail && setup.seed == Seed{42});
        QCOMPARE(setup.players.front().name, "<b>Me</b>");
    }

    void aDiskThatCannotBeWrittenGivesOneWarningAndPlayGoesOn()
    {
        Driver app;
        writeFile(app.state.storage.replayFolder(), "a file where the folder should be");
        QSignalSpy notices(&app.state.notices, &Notices::posted);
        for (int game = 0; game < 2; ++game) {
            beginPaused(app);
            crash(app);
            QCoreApplication::processEvents();
        }
        QCOMPARE(notices.count(), 1);
        VERIFY_CONTAINS(notices[0][0].value<Notice>().text, "not being recorded");
    }

    void aKilledProgramLosesAtMostTheLastSecond()
    {
        if (const QString data = qEnvironmentVariable("SNAKELAB_VICTIM_DATA"); !data.isEmpty()) {
            qputenv("XDG_DATA_HOME", data.toUtf8());
            Driver app(Driver::Kept);
            app.state.launcher.start(
                botSetup(rulesFor(Mode::Classic, 20, 12), {BotKind::Perfect}, 1));
            app.state.playback.setSpeed(30);
            connect(&app.state.session, &ActiveSession::changed,
                    [&] { std::fprintf(stderr, "turn %d\n", app.turn()); });
            QVERIFY(waitUntil([] { return false; }));
        }
        isolateUserFolders();
        QProcess victim;
        qputenv("SNAKELAB_VICTIM_DATA", qgetenv("XDG_DATA_HOME"));
        victim.start(QCoreApplication::applicationFilePath(),
                     {"play", QTest::currentTestFunction()});
        qunsetenv("SNAKELAB_VICTIM_DATA");
        QByteArray output;
        QVERIFY(waitUntil(
            [&] { return output.append(victim.readAllStandardError()).contains("turn 70\n"); }));
        victim.kill();
        QVERIFY(victim.waitForFinished());
        const int played = int(output.append(victim.readAllStandardError()).count("turn "));
        const auto entries = *Library().list();
        QCOMPARE(entries.size(), 1);
        constexpr int turnsASecond = 30;
        QVERIFY(loadGames(entries[0].path)->all.front().line().lastTurn() >= played - turnsASecond);
    }

    void theWindowFitsTheSmallestScreenInEveryWorkspace()
    {
        Driver app;
        app.open(fixture("standard-4.jsonl.gz"));
        app.press(Qt::Key_R);
        app.window.resize(1024, 640);
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_1, Qt::Key_3, Qt::Key_2}) {
            app.press(key, Qt::ControlModifier);
            QCoreApplication::processEvents();
            QCOMPARE(app.window.size(), QSize(1024, 640));
        }
    }

    void themesAndCoordinatesChangeTheBoard()
    {
        Driver app;
        for (const ThemeName name : themeNames.values()) {
            app.trigger(asText(std::string(themeNames(name))) + "Theme");
            QCOMPARE(app.cornerColour({2, 2}), themeOf(name).cell);
        }
        app.trigger("systemTheme");
        app.state.preferences.setSystemIsDark(true);
        QCOMPARE(app.cornerColour({2, 2}), themeOf(ThemeName::Dark).cell);
        const QImage before = app.board().grab().toImage();
        app.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(app.board().grab().toImage() != before);
        app.press(Qt::Key_F11);
        QVERIFY(app.window.isFullScreen());
    }
};

SNAKELAB_TEST(PlayTest)
#include "play_test.moc"
