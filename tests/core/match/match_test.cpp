#include "core/match/match.h"
#include "core/match/turn_clock.h"
#include "core/replay/edits.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

#include <future>
#include <thread>

using namespace snakelab;
using namespace snakelab::test;
using namespace std::chrono_literals;

class MatchTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId a{0};

    /// The headings of a snake that was going right, on the turns after these presses.
    static std::vector<Direction> headingsAfter(const std::vector<Steering>& presses, int turns)
    {
        const Replay replay = *beginGame(defaultSetup(Mode::Classic));
        Match match(replay, seatsIn(replay));
        Position position = replay.line().last();
        for (const Steering press : presses) {
            match.keyboard(a)->press(press, position, a);
        }
        std::vector<Direction> headings;
        for (; turns > 0 && position.snakes[a].isAlive(); --turns) {
            match.playTurn(position);
            headings.push_back(position.snakes[a].heading);
        }
        return headings;
    }

private slots:
    void twoKeysInOneTickTakeTwoTurns()
    {
        QCOMPARE(headingsAfter({Steering::Up, Steering::Left}, 3), (std::vector{Up, Left, Left}));
    }

    void aReversalOrRepeatIsDropped()
    {
        QCOMPARE(headingsAfter({Steering::Left, Steering::Down}, 2), (std::vector{Down, Down}));
        QCOMPARE(
            headingsAfter(
                {Steering::Right, Steering::Up, Steering::Up, Steering::Down, Steering::Right}, 2),
            (std::vector{Up, Right}));
    }

    void atMostThreeKeysWait()
    {
        QCOMPARE(headingsAfter({Steering::Up, Steering::Right, Steering::Up, Steering::Left}, 4),
                 (std::vector{Up, Right, Up, Up}));
    }

    void twoKeysCanTurnLeftAndRight()
    {
        QCOMPARE(headingsAfter({Steering::TurnLeft, Steering::TurnLeft, Steering::TurnRight}, 3),
                 (std::vector{Up, Left, Up}));
    }

    void noBurstOfKeysReachesTheNeck()
    {
        for (int burst = 0; burst < 6 * 6 * 6 * 6; ++burst) {
            const auto headings = headingsAfter({Steering(burst % 6), Steering(burst / 6 % 6),
                                                 Steering(burst / 36 % 6), Steering(burst / 216)},
                                                4);
            Direction before = Right;
            for (const Direction heading : headings) {
                QVERIFY(heading != opposite(std::exchange(before, heading)));
            }
        }
    }

    void aCoiledSnakeMayLeaveDownward()
    {
        KeyboardSeat seat;
        Position coiled;
        addSnake(coiled, std::vector(3, Cell(1, 9)));
        seat.press(Steering::Down, coiled, {});
        QCOMPARE(seat.pending(), std::deque{Down});
    }

    void aTurnWaitsForItsSlowestSeatAndKeysAreReadLast()
    {
        struct SlowSeat : Seat {
            std::function<void()> wakeUp;
            bool isReady = false;
            bool prepare(const Replay&, SnakeId, const Wake& wake) override
            {
                wakeUp = wake;
                return isReady;
            }
            Move answer(const Situation&) override { return {}; }
            void report(SnakeId, int, Replies& replies) override
            {
                replies = {{}, {ReplyStatus::TimedOut}};
            }
        };
        Position position = board(R"(
            . . . . . . . .
            > > A . > > B .)");
        Seats seats;
        seats.push_back(std::make_unique<KeyboardSeat>());
        seats.push_back(std::make_unique<SlowSeat>());
        auto& slow = static_cast<SlowSeat&>(*seats.back());
        Match match(rulesOn(position), {}, std::move(seats));
        bool woke = false;
        QVERIFY(!match.prepare(replayOf(position), [&] { woke = true; }));
        match.keyboard(a)->press(Steering::Up, position, a);
        slow.isReady = true;
        slow.wakeUp();
        QVERIFY(woke && match.prepare(replayOf(position), {}));
        const TurnRecord record = match.playTurn(position);
        QCOMPARE(record.moves, moves({Up, {}}));
        QCOMPARE(record.replies.back().status, ReplyStatus::TimedOut);
        QCOMPARE(position.snakes.back().body.head(), Cell(7, 0));
    }

    void lateTicksDoNotAddUpAndAStallBringsNoBurst()
    {
        const TurnClock::Clock::time_point start;
        TurnClock cadence;
        cadence.start(start, 100ms);
        for (int tick = 0; tick < 1000; ++tick) {
            cadence.advance(cadence.due() + 7ms);
        }
        QCOMPARE(cadence.due(), start + 1001 * 100ms);
        const auto afterStall = cadence.due() + 5s;
        cadence.advance(afterStall);
        QCOMPARE(cadence.due(), afterStall + 100ms);
        QCOMPARE(cadence.phase(afterStall + 25ms), 0.25);
    }

    void aFastReplayTakesAllThatIsDue()
    {
        const TurnClock::Clock::time_point start;
        TurnClock cadence;
        cadence.start(start, 8ms);
        QCOMPARE(cadence.takeDue(start + 7ms), 0);
        QCOMPARE(cadence.takeDue(start + 17ms), 2);
        QCOMPARE(cadence.takeDue(start + 10s), 1);
    }

    void roundsWonAddUpOverRematches()
    {
        Setup setup = botSetup(rulesFor(Mode::Duel, 9, 9), {BotKind::Hungry, BotKind::Random}, 0);
        std::array wins{0, 0};
        for (std::uint64_t round = 1; round <= 5; ++round) {
            const Replay replay = playedGame(setup);
            if (const auto winner = replay.outcome()->winner) {
                ++wins[indexOf(*winner)];
            }
            setup = rematchOf(replay, Seed{round});
            QCOMPARE((std::array{setup.players.front().roundsWon, setup.players.back().roundsWon}),
                     wins);
        }
        QVERIFY(wins[0] > 1);
    }

    void aRewoundGameIsPracticeAndGoesOn()
    {
        const Replay lost = playedGame(defaultSetup(Mode::Classic));
        const Replay practice = rewound(lost);
        QVERIFY(practice.info.isPractice && !practice.outcome());
        QVERIFY(practice.line().last() == lost.line().positionAt(lost.line().lastTurn() - 8));
    }

    void aMealOnAGrowthTurnScoresAndStaysScoredInAFile()
    {
        Position position = board("> A * * * * . .");
        Rules rules = rulesOn(position, Mode::Classic);
        rules.growEvery = 4;
        rules.startLength = 2;
        Replay replay{replayOf(position).info, Line(rules, position)};
        for (int turn = 0; turn < 5; ++turn) {
            replay.line().append({moves({Right})});
        }
        QCOMPARE(replay.line().last().snakes[{}].body.size(), 6);
        QCOMPARE(replay.score(replay.line().last(), {}), 4 * rules.speedLevel);

        startAt(replay, 5);
        const Replay reopened = readOne(snakeFileOf(replay));
        QCOMPARE(reopened.score(reopened.variations.back().line.last(), {}), 4 * rules.speedLevel);
    }

    void aSeatThatIsNotKnownIsAnErrorAndKeepsItsNameInFiles()
    {
        const SeatSpec unknown = SeatSpec::fromStoredName("oracle");
        QCOMPARE(unknown.storedName(), "oracle");
        QCOMPARE(makeSeats({BotKind::Hungry, unknown}).problem().cause.english(),
                 "Seat 2 is “oracle”, which cannot play here.");
        QVERIFY(!makeSeats({SeatSpec::Url{"http://127.0.0.1:1"}}));
        QVERIFY(SeatSpec::fromStoredName("http://127.0.0.1:1/secret") == SeatSpec::Unknown{"http"});
    }

    void aBotThatThinksOnAnotherThreadPlaysTheSameGame()
    {
        const auto setup =
            botSetup(rulesFor(Mode::Standard), {BotKind::Hunter, BotKind::Hungry}, 5);

        Replay replay = *beginGame(setup);
        Match match(replay, seatsIn(replay, {.thinksInBackground = true}));
        QVERIFY(match.playOut(replay, {60}));
        QVERIFY(replay == playedGame(setup, 60));
    }

    void aBotThatIsStillThinkingHoldsUpNoOtherMatch()
    {
        struct Stuck : Bot {
            Direction choose(const Situation&) override
            {
                released.wait();
                return Up;
            }
            std::shared_future<void> released;
        };
        std::promise<void> release;
        const auto released = release.get_future().share();
        const auto setup = botSetup(rulesFor(Mode::Solo), {BotKind::Hungry}, 5);
        Replay replay = *beginGame(setup);
        std::deque<BackgroundBotSeat> stuck;
        for (int seat = 0; seat < 40; ++seat) {
            auto bot = std::make_unique<Stuck>();
            bot->released = released;
            QVERIFY(!stuck.emplace_back(std::move(bot)).prepare(replay, {}, {}));
        }
        Match(replay, seatsIn(replay, {.thinksInBackground = true})).playOut(replay, {20});
        release.set_value();
        QCOMPARE(replay.line().lastTurn(), 20);
    }

    void serversAreSeatedAgainByNameAndThenInOrder()
    {
        const auto server = [](const char* name, const char* url) {
            return Player{.name = name, .seat = SeatSpec::Url{url}};
        };
        PerSnake<Player> players;
        for (const char* name : {"a", "b", "c"}) {
            players.push_back({.name = name, .seat = SeatSpec::fromStoredName("http")});
        }
        const auto left =
            seatServersAgain(players, {server("", "1"), server("a", "2"), server("z", "3")});
        QVERIFY(players.at(0).seat.url() == "2" && players.at(1).seat.url() == "1");
        QVERIFY(left == std::vector{Text::verbatim("c")});
    }
};

SNAKELAB_TEST(MatchTest)
#include "match_test.moc"
