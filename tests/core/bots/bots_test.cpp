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

    void perfectAveragesUnder110000TurnsOnThirtyByThirty()
    {
        int turns = 0;
        for (int seed = 0; seed < 20; ++seed) {
            turns += playedGame(botSetup(rulesFor(Mode::Classic, 30, 30), {BotKind::Perfect}, seed))
                         .line()
                         .lastTurn();
        }
        QVERIFY(turns / 20 < 110'000);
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
