#include "core/bots/danger.h"
#include "core/bots/space.h"
#include "core/match/bot_factory.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class BotsTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId a{0};

    /// Every move that the bot makes here, over many seeds.
    static std::set<Direction> choicesOf(BotKind kind, const Position& position,
                                         Mode mode = Mode::Standard)
    {
        std::set<Direction> chosen;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            chosen.insert(
                makeBot(kind)->choose({position, rulesOn(position, mode), a, Seed{seed}}));
        }
        return chosen;
    }

    /// The rules under which solvers are compared.
    static Rules strictRules(Mode mode, int width, int height)
    {
        Rules rules = withStartLength(rulesFor(mode, width, height), 1);
        rules.fatalTail = true;
        return rules;
    }

    static bool perfectFills(const Rules& rules, int seed)
    {
        return winnerOf(playedGame(botSetup(rules, {BotKind::Perfect}, seed), 100'000).outcome()) ==
               a;
    }

private slots:
    void randomTakesAnyMoveThatDoesNotCrash()
    {
        const auto position = board(R"(
            . . . .
            . v < .
            . A ^ .)");
        QCOMPARE(choicesOf(BotKind::Random, position), (std::set{Left, Right}));
    }

    void carefulShunsDeadEndsAndLosingHeadToHeads()
    {
        const auto pocket = board(R"(
            . A . . . .
            > ^ . . . .
            ^ < < < < <)");
        QCOMPARE(choicesOf(BotKind::Careful, pocket), std::set{Right});
        const auto threat = board(R"(
            . . . . . . . .
            > > A . B < < <)");
        QCOMPARE(choicesOf(BotKind::Careful, threat), std::set{Up});
    }

    void carefulAvoidsFoodUntilItIsHungry()
    {
        auto position = board(R"(
            . . . . .
            > > A * .)");
        QCOMPARE(choicesOf(BotKind::Careful, position), std::set{Up});
        position.snakes[a].health = 10;
        QCOMPARE(choicesOf(BotKind::Careful, position), std::set{Right});
    }

    void hungryGoesRoundHazardsAndLeavesFoodThatARivalGetsFirst()
    {
        const auto hazard = board(R"(
            . . . . . .
            > > A ~ * .)");
        QCOMPARE(choicesOf(BotKind::Hungry, hazard), std::set{Up});
        const auto race = board(R"(
            . . * . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            > > A . . * B < <)");
        QCOMPARE(choicesOf(BotKind::Hungry, race), std::set{Up});
    }

    void eachBotClearlyBeatsTheOneBefore()
    {
        for (const auto& [stronger, games] :
             {std::pair(BotKind::Careful, 300), {BotKind::Hungry, 300}, {BotKind::Hunter, 30}}) {
            int wins = 0;
            for (int seed = 0; seed < games; ++seed) {
                const Replay duel = playedGame(botSetup(
                    rulesFor(Mode::Standard), {stronger, BotKind(int(stronger) - 1)}, seed));
                wins += winnerOf(duel.outcome()) == a ? 1 : 0;
            }
            QVERIFY2(wins * 3 > games * 2, qPrintable(QString("%1 of %2").arg(wins).arg(games)));
        }
    }

    void perfectFillsEveryEvenBoard()
    {
        for (const Mode mode : {Mode::Classic, Mode::Borderless}) {
            for (int width = 6; width <= 15; ++width) {
                for (int height = 6; height <= 15; ++height) {
                    for (int seed = 0; seed < 3 && width * height % 2 == 0; ++seed) {
                        const Replay game = playedGame(
                            botSetup(rulesFor(mode, width, height), {BotKind::Perfect}, seed),
                            100'000);
                        QVERIFY2(winnerOf(game.outcome()) == a,
                                 qPrintable(QString("%1×%2").arg(width).arg(height)));
                    }
                }
            }
            QCOMPARE(winnerOf(playedGame(mode, 1, BotKind::Perfect, maxTurn).outcome()), a);
        }
    }

    void perfectAveragesUnder47000TurnsOnThirtyByThirty()
    {
        int turns = 0;
        for (int seed = 0; seed < 20; ++seed) {
            turns += playedGame(botSetup(rulesFor(Mode::Classic, 30, 30), {BotKind::Perfect}, seed))
                         .line()
                         .lastTurn();
        }
        QVERIFY(turns / 20 < 47'000);
    }

    void perfectFillsEveryEvenBoardFromLengthOneWithAFatalTail()
    {
        for (const Mode mode : {Mode::Classic, Mode::Borderless, Mode::Survival}) {
            for (int width = 2; width <= 11; ++width) {
                for (int height = 2; height <= 11; ++height) {
                    for (int seed = 0; seed < 3 && width * height % 2 == 0; ++seed) {
                        QVERIFY2(perfectFills(strictRules(mode, width, height), seed),
                                 qPrintable(QString("%1×%2").arg(width).arg(height)));
                    }
                }
            }
        }
    }

    void perfectAveragesUnder46500TurnsFromLengthOneWithAFatalTail()
    {
        int turns = 0;
        for (int seed = 0; seed < 5; ++seed) {
            const Replay game =
                playedGame(botSetup(strictRules(Mode::Classic, 30, 30), {BotKind::Perfect}, seed));
            QCOMPARE(winnerOf(game.outcome()), a);
            turns += game.line().lastTurn();
        }
        QVERIFY(turns / 5 < 46'500);
    }

    void perfectFillsTheBoardWithSeveralFoodsAndGrowthOnTheWay()
    {
        for (const int foods : {1, 4}) {
            for (const int growEvery : {0, 1, 7}) {
                Rules rules = strictRules(Mode::Classic, 10, 9);
                rules.minimumFood = foods;
                rules.growEvery = growEvery;
                for (int seed = 0; seed < 5; ++seed) {
                    QVERIFY(perfectFills(rules, seed));
                }
            }
        }
    }

    void aNewPerfectTakesOverOnAnyTurn()
    {
        for (const int height : {8, 7}) {
            const Rules rules = strictRules(Mode::Classic, 8, height);
            const Replay replay = *beginGame(botSetup(rules, {BotKind::Perfect}, 1));
            Position position = replay.line().first();
            while (goesOn(position, rules) && position.turn < 10'000) {
                Match(replay, seatsIn(replay)).playTurn(position);
            }
            QCOMPARE(winnerOf(outcomeOf(position, rules)), a);
        }
    }

    void perfectTakesOverABodyThatCutsAcrossAZigzag()
    {
        auto position = board(R"(
            . . . . . . . .
            . . . . . . . .
            . . . A . . . .
            . . > ^ . . . .
            . . ^ . . . . .
            . > ^ . . . . .)");
        const Rules rules = rulesOn(position, Mode::Survival);
        const auto bot = makeBot(BotKind::Perfect);
        while (goesOn(position, rules)) {
            step(position, rules, moves({bot->choose({position, rules, a, {}})}));
        }
        QCOMPARE(winnerOf(outcomeOf(position, rules)), a);
    }

    void everyBotPlaysEveryModeAndASeedRepeats()
    {
        for (const Mode mode : modeNames.values()) {
            for (const BotKind bot : botNames.values()) {
                QVERIFY(playedGame(mode, 9, bot, 25) == playedGame(mode, 9, bot, 25));
            }
        }
        QVERIFY(playedGame(Mode::Standard, 1).line() != playedGame(Mode::Standard, 2).line());
    }

    void spaceCountsCellsThatATailWillHaveLeft()
    {
        const auto position = board(R"(
            . A < .
            > > ^ .)");
        QCOMPARE(Space(position, rulesOn(position)).reachable({0, 1}).size(), 8);
        QCOMPARE(Space(position, rulesOn(position, Mode::Constrictor)).reachable({0, 1}).size(), 1);
    }

    void territoryGoesToTheFirstThenTheLonger()
    {
        const auto equal = board("> A . . . B <");
        Space space(equal, rulesOn(equal, Mode::Constrictor));
        QCOMPARE(space.territory(equal).owners[3], Territory::contested);
        const auto unequal = board("> A . . . B < <");
        space.survey(unequal, rulesOn(unequal, Mode::Constrictor));
        QCOMPARE(space.territory(unequal).sizes[SnakeId{1}], 2);
    }
};

SNAKELAB_TEST(BotsTest)
#include "bots_test.moc"
