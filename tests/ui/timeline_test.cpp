#include "tests/ui/driver.h"
#include "ui/render/chart_painter.h"
#include "ui/timeline/chart_view.h"

#include <QMenu>
#include <QSpinBox>

using namespace snakelab;
using namespace snakelab::test;

class TimelineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> app;

    ChartView& charts() { return app->find<ChartView>("charts"); }
    QPoint pointOf(Turn turn, int y = 60) { return {qRound(charts().scale().xOf(turn)), y}; }

    void drag(Turn from, Turn to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {})
    {
        const QPoint end = pointOf(to);
        QTest::mousePress(&charts(), button, modifiers, pointOf(from));
        QTest::mouseMove(&charts(), end);
        QTest::mouseRelease(&charts(), button, modifiers, end);
    }

private slots:
    void init()
    {
        app = std::make_unique<Driver>();
        app->open(fixture("version-1.snake"));
    }
    void cleanup() { app.reset(); }

    void theLastTurnIsShownWholeOrNotAtAll()
    {
        auto& label = app->find<QLabel>("lastTurn");
        const auto isBlankAt = [&label](int width) {
            label.resize(width, label.height());
            const QImage drawn = label.grab().toImage();
            QImage blank = drawn;
            blank.fill(drawn.pixelColor(0, 0));
            return drawn == blank;
        };
        QVERIFY(!isBlankAt(label.sizeHint().width()));
        QVERIFY(isBlankAt(label.sizeHint().width() - 8));
    }

    void keysAndButtonsMoveThePlayhead()
    {
        for (const auto& [key, turn] : {std::pair(Qt::Key_Right, 1),
                                        {Qt::Key_Period, 2},
                                        {Qt::Key_Comma, 1},
                                        {Qt::Key_Left, 0},
                                        {Qt::Key_E, 37},
                                        {Qt::Key_E, 100},
                                        {Qt::Key_End, 101},
                                        {Qt::Key_Q, 100},
                                        {Qt::Key_Q, 37},
                                        {Qt::Key_Home, 0}}) {
            app->press(key);
            QCOMPARE(app->turn(), turn);
        }
        for (const auto& [button, turn] : {std::pair("lastButton", 101),
                                           {"backButton", 100},
                                           {"firstButton", 0},
                                           {"forwardButton", 1}}) {
            app->click(button);
            QCOMPARE(app->turn(), turn);
        }
        app->type("turn", "57\r");
        QCOMPARE(app->turn(), 57);
        QVERIFY(app->state.session->position() == app->state.session->line().positionAt(57));
    }

    void clickingOrDraggingEitherChartSeeks()
    {
        QTest::mouseClick(&charts(), Qt::LeftButton, {}, pointOf(20));
        QCOMPARE(app->turn(), 20);
        QTest::mouseClick(&charts(), Qt::LeftButton, {}, pointOf(80, charts().height() / 2));
        QCOMPARE(app->turn(), 80);
        drag(10, 38, Qt::LeftButton);
        QCOMPARE(app->turn(), 38);
        VERIFY_CONTAINS(app->rowData("snakes", 1).toString(),
                        "Turn 38: lost a head-to-head with Lime");
    }

    void changingSpeedSkipsAndRepeatsNoTurn()
    {
        std::vector<Turn> seen;
        connect(&app->state.session, &ActiveSession::playheadMoved, this,
                [&] { seen.push_back(app->turn()); });
        QCOMPARE(app->state.playback.speed(), 10);
        app->type("speed", "120\r");
        app->press(Qt::Key_Space);
        for (const auto& [turn, key] :
             {std::pair(20, Qt::Key_Minus), {40, Qt::Key_Minus}, {60, Qt::Key_Plus}}) {
            QVERIFY(waitUntil([&, turn = turn] { return app->turn() >= turn; }));
            app->press(key);
        }
        QVERIFY(waitUntil([&] { return app->state.playback.isPaused(); }));
        std::vector<Turn> expected(101);
        std::iota(expected.begin(), expected.end(), 1);
        QCOMPARE(seen, expected);
        QCOMPARE(app->state.playback.speed(), 80);
    }

    void aSelectionLoops()
    {
        drag(14, 10, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(app->text("selection"), "10 to 14 selected");
        std::vector<Turn> seen;
        const QObject context;
        connect(&app->state.session, &ActiveSession::playheadMoved, &context,
                [&] { seen.push_back(app->turn()); });
        app->click("loopButton");
        app->state.playback.setSpeed(100);
        app->click("playButton");
        QVERIFY(waitUntil([&] { return seen.size() >= 7; }));
        seen.resize(7);
        QCOMPARE(seen, (std::vector{10, 11, 12, 13, 14, 10, 11}));
        app->press(Qt::Key_End);
        app->press(Qt::Key_BracketRight);
        QCOMPARE(app->state.session->selection(), (TurnRange{10, 101}));
    }

    void theWheelZoomsAroundThePointerAndTheRightButtonPans()
    {
        const QPoint point = pointOf(60);
        QWheelEvent wheel(point, charts().mapToGlobal(point), {}, {0, 480}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&charts(), &wheel);
        const TurnRange zoomed = charts().scale().view;
        QCOMPARE(zoomed.last - zoomed.first, 24);
        QCOMPARE(charts().scale().turnAt(point.x()), 60);
        drag(60, 55, Qt::RightButton);
        QCOMPARE(charts().scale().view.first, zoomed.first + 5);
        app->press(Qt::Key_End);
        QVERIFY(charts().scale().view.contains(101));
        app->click("showAllButton");
        QCOMPARE(charts().scale().view, (TurnRange{0, 101}));
    }

    void theScoreboardHidesAndSinglesOut()
    {
        const QImage before = charts().grab().toImage();
        auto& legend = app->find<QAbstractItemView>("snakes");
        QTest::mouseClick(legend.viewport(), Qt::LeftButton, {}, {20, 14});
        QCOMPARE(app->state.session->chartedSnakes(), SnakeIds::firstOf(4).without(SnakeId{0}));
        QVERIFY(charts().grab().toImage() != before);
        app->clickRow("snakes", 2);
        QTest::mouseDClick(legend.viewport(), Qt::LeftButton, {},
                           legend.visualRect(legend.model()->index(2, 0)).center());
        QCOMPARE(charts().valuesAt(pointOf(37)), (QStringList{"Turn 37: Length", "Plum: 6"}));
    }

    void theUserPicksTheChartsAndAnyNumberInTheReplies()
    {
        Replay replay = replayOf(board("> > A . . ."));
        replay.line().append({.moves = moves({Right}),
                              .replies = {Reply{.latency = std::chrono::milliseconds(3),
                                                .raw = R"({"move":"right","score":-0.25})"}}});
        app->state.session.open(replay, "scored", 0);
        QVERIFY(waitUntil([] { return !Job::isAnyRunning(); }));
        const auto toggle = [&](const char* chart) {
            emit app->find<QMenu>("chartMenu").aboutToShow();
            app->trigger(chart);
            QVERIFY(waitUntil([] { return !Job::isAnyRunning(); }));
        };
        const auto lowest = [&] {
            return charts().valuesAt(pointOf(0, charts().height() - 25)).join(' ');
        };
        QCOMPARE(lowest(), "Turn 0: Health Fern: 100");
        toggle("territoryChart");
        VERIFY_CONTAINS(lowest(), "Territory Fern: ");
        toggle("reply_scoreChart");
        QCOMPARE(lowest(), "Turn 0: “score” in the replies Fern: -0.25");
        QVERIFY(app->state.preferences.showsChart("reply_score") == true);
    }

    void theAutopilotsSpeedStaysWithIt()
    {
        app->trigger("autopilot");
        QCOMPARE(app->state.playback.speed(), 30);
        app->open(fixture("version-1.snake"));
        QCOMPARE(app->state.playback.speed(), 10);
    }

    void marksSayWhatTheyStandFor()
    {
        const QString marks = charts().valuesAt(pointOf(38, 10)).join(' ') +
                              charts().valuesAt(pointOf(37, 10)).join(' ');
        for (const auto* mark :
             {"Teal lost a head-to-head with Lime", "Amber ate", "Both go for the same cell."}) {
            VERIFY_CONTAINS(marks, mark);
        }
    }

    void withoutHealthTheSecondChartShowsHungerAndSaysSo()
    {
        app->open(":/samples/3-autopilot.snake");
        VERIFY_CONTAINS(charts().valuesAt(pointOf(1000, charts().height() - 30)).front(),
                        "Turns since the last meal");
    }

    void newTurnsDoNotMoveAPlayheadThatWasScrubbedBack()
    {
        app->trigger("autopilot");
        QVERIFY(waitUntil([&] { return app->turn() >= 3; }));
        app->press(Qt::Key_Home);
        const Turn last = app->state.session->line().lastTurn();
        QVERIFY(waitUntil([&] { return app->state.session->line().lastTurn() > last + 3; }));
        QCOMPARE(app->turn(), 0);
        app->press(Qt::Key_End);
        QVERIFY(waitUntil([&] { return app->turn() > last + 8; }));
    }

    void aMillionTurnsKeepTheirPeaksAndTheirElimination()
    {
        Rules rules = rulesFor(Mode::Borderless, 8, 8);
        Position position(rules.grid);
        addSnake(position, {{1, 0}, {0, 0}});
        addSnake(position, {{2, 4}, {1, 4}, {0, 4}});
        Replay replay = replayOf(position, Mode::Borderless);
        for (Turn turn = 1; turn <= 1'000'000; ++turn) {
            TurnRecord record{moves({Right, turn == 700'001 ? Left : Right})};
            record.replies = {{.latency = std::chrono::milliseconds(turn == 300'001 ? 400 : 1)},
                              {}};
            replay.line().append(record);
        }
        app->state.session.open(replay, "long", 0);
        const QImage image = charts().grab().toImage();
        const auto pixelsNear = [&](Turn turn, int top, int bottom, const QColor& colour) {
            int count = 0;
            for (int y = top; y < bottom; ++y) {
                for (int x = pointOf(turn).x() - 3; x <= pointOf(turn).x() + 3; ++x) {
                    count += image.pixelColor(x, y) == colour ? 1 : 0;
                }
            }
            return count;
        };
        QVERIFY(pixelsNear(700'001, 0, MarksPainter::height, app->state.style.skins().back().body) >
                0);
        const int latencyTop = image.height() * 2 / 3;
        const QColor first = app->state.style.skins().front().body;
        QVERIFY(pixelsNear(300'001, latencyTop, image.height(), first) >
                pixelsNear(500'001, latencyTop, image.height(), first) + 15);
    }
};

SNAKELAB_TEST(TimelineTest)
#include "timeline_test.moc"
