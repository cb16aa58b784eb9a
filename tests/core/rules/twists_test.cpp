#include "core/battlesnake/export.h"
#include "core/bots/hungry_bot.h"
#include "core/engine/engine.h"
#include "core/engine/prover.h"
#include "core/replay/edits.h"
#include "core/replay/stages.h"
#include "core/replay/strokes.h"
#include "core/replay/verify.h"
#include "core/rules/twisted_turn.h"
#include "core/storage/level_file.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class TwistsTest : public QObject {
    Q_OBJECT

    struct Game {
        /// No new food appears, so a test sees `step` alone.
        explicit Game(const std::string& level) : Game(*readLevel(level)) {}
        explicit Game(const Replay& level) : rules(level.rules()), position(level.line().first()) {}

        /// Each word is a turn, with a letter for each snake.
        Game& play(const QByteArray& turns)
        {
            for (const QByteArray& word : turns.split(' ')) {
                Moves moves;
                for (int index = 0; index < word.size(); ++index) {
                    moves[snakeId(index)] = directions[QByteArray("UDLR").indexOf(word[index])];
                }
                step(position, rules, moves);
            }
            return *this;
        }
        const Snake& snake(int index = 0) const { return position.snakes[snakeId(index)]; }
        std::vector<Cell> items(ItemKind kind) const { return position.items().cellsOf(kind); }

        Rules rules;
        Position position;
    };
    using Cells = std::vector<Cell>;

    static Setup twisted(Twists twists, int snakes, int seed, int side = 12)
    {
        Rules rules = rulesFor(snakes == 1 ? Mode::Classic : Mode::Duel, side, side - 2);
        rules.twists = twists;
        rules.minimumFood = seed % 3 == 2 ? 3 : 1;
        rules.grid.wraps = seed % 4 == 3;
        return botSetup(rules, std::vector(snakes, BotKind::Hungry), seed);
    }

    static std::vector<Twists> everyPairOfTwists()
    {
        std::vector<Twists> pairs;
        for (const Twist first : twistNames.values()) {
            for (const Twist second : twistNames.values()) {
                if (first <= second) {
                    pairs.push_back({first, second});
                }
            }
        }
        return pairs;
    }

    static QByteArray nameOf(Twists twists)
    {
        QByteArray name;
        for (const Twist twist : twists.list()) {
            name += std::string(twistNames(twist)).c_str() + QByteArray(" ");
        }
        return name;
    }

    /// Every apple and key can be got to. A lock counts if a cell beside it can.
    static bool isAllInReach(const Position& position)
    {
        const auto distances = position.terrain.distancesFrom(position.heads());
        const auto isReached = [&](Cell cell) {
            return !position.terrain.isBlocked(cell) && distances[position.grid.indexOf(cell)] >= 0;
        };
        return std::ranges::all_of(position.pickups.cellsOf(ItemKind::Key), isReached) &&
               std::ranges::all_of(position.food.cells(), [&](Cell cell) {
                   return std::ranges::any_of(position.terrain.neighbours(cell), isReached);
               });
    }

    /// Returns whether these moves, and then the best play, give the second snake the win within
    /// these turns.
    static bool isLostWithin(Position position, const Rules& rules, Direction move, Direction reply,
                             int turns)
    {
        step(position, rules, moves({move, reply}));
        if (const auto outcome = outcomeOf(position, rules)) {
            return outcome->winner == snakeId(1);
        }
        return turns > 1 && std::ranges::any_of(directions, [&](Direction attack) {
                   return std::ranges::all_of(directions, [&](Direction defence) {
                       return isLostWithin(position, rules, defence, attack, turns - 1);
                   });
               });
    }

private slots:
    void aPeacefulSnakeWaitsAndDrawsUpItsTailWhenShutIn()
    {
        Game game("twists: peaceful\n>>A\n...");
        QVERIFY(game.play("R U L").snake().isAlive() && game.snake().body.head() == Cell(2, 1));
        QCOMPARE(game.snake().heading, Right);
        QCOMPARE(game.play("D").snake().body.head(), Cell(2, 0));

        Game shutIn("twists: peaceful\nA<<\n>>^\n^..");
        QCOMPARE(shutIn.play("D").snake().body.cells(),
                 (Cells{{0, 2}, {1, 2}, {2, 2}, {2, 1}, {1, 1}, {0, 1}, {0, 1}}));
        QCOMPARE(shutIn.play("D D").snake().body.head(), Cell(0, 1));
    }

    void ofTwoPeacefulSnakesTheLongerGoesFirst()
    {
        Game game("twists: peaceful\n>A.B<<\n......");
        game.play("RL RL");
        QVERIFY(game.snake(0).body.head() == Cell(1, 1) && game.snake(1).body.head() == Cell(2, 1));
        QCOMPARE(game.position.living().size(), 2);
    }

    void aLockIsAWallUntilItsKeyIsTaken()
    {
        const std::string level = "twists: keys\n.?....?.\n>A&....&";
        Game crash(level);
        QVERIFY(crash.play("R").snake().elimination->cause == Cause::Wall &&
                crash.position.food.size() == 2);
        Game game(level);
        QCOMPARE(game.play("U").items(ItemKind::Lock), Cells{Cell(7, 0)});
        QCOMPARE(game.play("R D").snake().body.size(), 3);
    }

    void aBadAppleReversesTheKeysForAWhile()
    {
        Game game("twists: poison\nedges: wrap\n.....\n>A!..\n*....");
        QVERIFY(game.play("R").snake().body.size() == 2 && game.items(ItemKind::Poison).empty());
        for (int turn = 0; turn <= dizzySpell; ++turn, game.play("R")) {
            KeyboardSeat seat;
            seat.press(Steering::Up, game.position, {});
            QCOMPARE(seat.pending().front(), turn < dizzySpell ? Down : Up);
        }
    }

    void aFlyingAppleBouncesAndNeverSlipsThroughAWall()
    {
        Game game("twists: peaceful\n....#.\n...#..\n.@#...\n.#....\n#...>A");
        std::set<Cell> visited;
        for (int turn = 0; turn < 60; ++turn) {
            visited.insert(game.play("R").position.food.cells().front());
            QCOMPARE(game.items(ItemKind::Wings), game.position.food.cells());
        }
        QVERIFY(visited.size() > 1 &&
                std::ranges::all_of(visited, [](Cell cell) { return cell.y > cell.x; }));
    }

    void afterAMealHeadAndTailSwapAndRest()
    {
        Game game("twists: swap\n......\n.>>A*.\n......");
        QCOMPARE(game.play("R").snake().body.cells(), (Cells{{1, 1}, {2, 1}, {3, 1}, {4, 1}}));
        QVERIFY(game.play("R U").snake().body.head() == Cell(1, 1) && game.snake().heading == Left);
        QCOMPARE(game.play("L").snake().body.head(), Cell(0, 1));
        QVERIFY(Game("twists: swap\n.....\n>>A*.\n.....").play("R").snake().heading != Left);
    }

    void aRestingHeadIsAsSolidAsABody()
    {
        Game game("twists: swap\n.....>A*\n........\n.>>>>B..");
        game.play("RU RU");
        QVERIFY(game.snake(0).isAlive() && game.snake(1).elimination->cause == Cause::Body);
    }

    void aStatueFormsBehindTheTailAndCrumblesThreeMealsLater()
    {
        Game game(
            "twists: statues\n............\n............\n..>A*...***.\n............\n............");
        QCOMPARE(game.play("R R R R").items(ItemKind::Stone), (Cells{{2, 2}, {3, 2}, {4, 2}}));
        QCOMPARE(game.play("R R").items(ItemKind::Stone).size(), 3U);
        QVERIFY(game.play("R").items(ItemKind::Stone).empty());
    }

    void stoneNeverHoldsAGameUp()
    {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Rules rules = rulesFor(Mode::Classic, 17, 15);
            rules.twists = {Twist::Statues};
            const Replay game = playedGame(botSetup(rules, {BotKind::Hungry}, seed), 1500);
            const Position& last = game.line().last();
            QVERIFY(game.outcome() ||
                    last.snakes.front().body.size() > game.line()
                                                          .positionAt(last.turn - 2 * turnsPerQuake)
                                                          .snakes.front()
                                                          .body.size());
        }
    }

    void aSnakeComesOutOfTheTwinThatTheLevelNames()
    {
        Game game("twists: pairs\npairs: 1 4 2 3\n>A*..*\n......\n*...*.");
        QCOMPARE(game.play("R").snake().body.cells(), (Cells{{4, 0}, {2, 2}, {1, 2}}));
        QCOMPARE(game.position.food.cells(), (Cells{{5, 2}, {0, 0}}));
        game.rules.minimumFood = 2;
        QVERIFY(checkPosition(game.position, game.rules).empty());
        game.position.snakes.front().condition.gaps = 0;
        QCOMPARE(failedChecks(checkPosition(game.position, game.rules)),
                 std::set<std::string>{"snake-continuous"});

        const Replay level = *readLevel("twists: pairs\npairs: 1 4 2 3\n>A*..*\n*...*.");
        QVERIFY(readLevel(levelFileOf(level))->line().first() == level.line().first());
        VERIFY_CONTAINS(problemIn("title: x\ntwists: pairs\npairs: 1 1\n>A*.*"),
                        "each of the 2 apples once");
    }

    void theChecksOfTheTwistsCanFail()
    {
        Game game("apples: 1\n.....\n>A.&.\n.....");
        game.position.food.move({3, 1}, {0, 0});
        game.position.snakes.front().condition.restTurns = 1;
        QCOMPARE(failedChecks(checkPosition(game.position, game.rules)),
                 (std::set<std::string>{"item-holds-food", "lock-has-key", "snake-condition"}));
    }

    void theEditorMakesPairsAndTurnsASnake()
    {
        Position position = Game("twists: pairs\n>>A.*\n.....").position;
        position = withStroke(position, {.tool = Stroke::Tool::FoodPair, .path = {{0, 0}, {4, 0}}});
        QCOMPARE(twinOf(position.food.cells(), {0, 0}), Cell(4, 0));
        position = withStroke(position, {.tool = Stroke::Tool::TurnSnake, .path = {{1, 1}}});
        QVERIFY(position.snakes.front().body.head() == Cell(0, 1) &&
                position.snakes.front().heading == Left);
    }

    void hungryEatsTwentyApplesUnderEveryPairOfTwists()
    {
        for (const Twists twists : everyPairOfTwists()) {
            int cleared = 0;
            for (int seed = 0; seed < 5; ++seed) {
                Setup setup = twisted(twists, 1, seed, 17);
                setup.rules = racingTo(setup.rules, 20);
                cleared += winnerOf(playedGame(setup, 1200).outcome()) ? 1 : 0;
            }
            QVERIFY2(cleared >= 4, nameOf(twists));
        }
    }

    void everyPairPassesTheChecksKeepsItsFoodInReachAndIsStoredWhole()
    {
        int seed = 0;
        auto sets = everyPairOfTwists();
        using enum Twist;
        sets.insert(sets.end(), 4, {Bonus, Walls, Keys, Poison, Flying, Swap, Statues, Pairs});
        sets.insert(sets.end(), 4,
                    {Bonus, Walls, Peaceful, Keys, Poison, Flying, Swap, Statues, Pairs});
        for (const Twists twists : sets) {
            for (const int snakes : {1, 3}) {
                const Replay game = playedGame(twisted(twists, snakes, ++seed), 200);
                const auto violations = *verify(game.line());
                QVERIFY2(
                    violations.empty(),
                    nameOf(twists) +
                        (violations.empty() ? "" : violations.front().message.english()).c_str());
                for (Position position = game.line().first();
                     position.turn < game.line().lastTurn();
                     game.line().seek(position, position.turn + 1)) {
                    QVERIFY2(isAllInReach(position),
                             nameOf(twists) + QByteArray::number(position.turn));
                }
                QVERIFY2(readOne(snakeFileOf(game)).line() == game.line(), nameOf(twists));
                const Replay tail(game.info, Line(game.rules(), game.line().positionAt(
                                                                    game.line().lastTurn() / 2)));
                QVERIFY2(readOne(snakeFileOf(tail)).line().first() == tail.line().first(),
                         nameOf(twists));
                std::string official;
                writeOutputFile(
                    game, [&](std::string_view piece) { return !(official += piece).empty(); });
                const Replay back = readOne(official);
                QVERIFY2(showSameBoards(back.line(), game.line()) && verify(back.line())->empty(),
                         nameOf(twists) + QByteArray::number(snakes));
            }
        }
    }

    void aPeacefulBoardIsAlwaysFilled()
    {
        for (const Twist other : twistNames.values()) {
            for (const int snakes : {1, 2}) {
                const Replay game =
                    playedGame(twisted({Twist::Peaceful, other}, snakes, int(other), 9), 20'000);
                QVERIFY2(game.outcome() && game.line().eliminations().empty() &&
                             verify(game.line())->empty(),
                         nameOf({other}) + QByteArray::number(snakes));
            }
        }
    }

    void proofsUnderTwistsAgreeWithBruteForce()
    {
        int losses = 0;
        for (const Twist twist : {Twist::Peaceful, Twist::Keys, Twist::Flying, Twist::Swap,
                                  Twist::Statues, Twist::Pairs}) {
            for (int seed = 0; seed < 4; ++seed) {
                const Replay game = playedGame(twisted({twist}, 2, seed, 8), 60);
                for (Turn turn = 0; turn < game.line().lastTurn(); turn += 2) {
                    const Position position = game.line().positionAt(turn);
                    Prover prover(position, game.rules(), {}, 3);
                    for (const Direction move : directions) {
                        const bool loses = std::ranges::any_of(directions, [&](Direction reply) {
                            return isLostWithin(position, game.rules(), move, reply, 3);
                        });
                        // Its budget may run out, but what it does say must be true.
                        const std::optional<bool> proved = prover.loses(move);
                        QCOMPARE(proved.value_or(loses), loses);
                        losses += proved == true ? 1 : 0;
                    }
                }
            }
        }
        QVERIFY(losses > 100);
    }

    void theEngineSeesWhatOnlyATwistDecides()
    {
        // The meal would put the head into the corner that the walls and the body close.
        const Game trap("twists: swap\n##....\n>>>A*.\n##....");
        const Verdict verdict = *Engine().judge(trap.position, trap.rules)->front();
        QVERIFY(verdict.of(Right).loses() && verdict.of(Right).proof->turns == 2 + restSpell &&
                !verdict.of(Up).proof);
        QVERIFY(Engine().bestMove(trap.position, trap.rules, {}).best != Right);

        const Game calm("twists: peaceful\n>>A\n..*");
        QVERIFY(std::ranges::none_of(Engine().judge(calm.position, calm.rules)->front()->moves,
                                     &MoveVerdict::loses));
    }

    void theDebuggerTellsWhatTheTwistsDid()
    {
        Replay game = *readLevel("twists: swap\n......\n.>A?&.\n......");
        for (int turn = 0; turn < 3; ++turn) {
            game.line().append({moves({Right})});
        }
        VERIFY_CONTAINS(stagesOf(game, 1).back().story.english(),
                        "picked up a key. The way opened at (4,1).");
        VERIFY_CONTAINS(stagesOf(game, 2).back().story.english(), "is now at (2,1).");
        VERIFY_CONTAINS(stagesOf(game, 3).front().story.english(), "waited at (2,1).");
    }
};

SNAKELAB_TEST(TwistsTest)
#include "twists_test.moc"
