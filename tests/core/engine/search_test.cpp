#include "core/engine/engine.h"
#include "core/engine/evaluation.h"
#include "core/engine/flood.h"
#include "core/engine/network.h"
#include "tests/core/engine/any_position.h"

using namespace snakelab;
using namespace snakelab::test;

class SearchTest : public QObject {
    Q_OBJECT

    const Replay duel =
        playedGame(botSetup(rulesFor(Mode::Standard), {BotKind::Hungry, BotKind::Hungry}, 5), 30);

private slots:
    void everyFloodAndBothCodePathsGiveTheSameNumbers()
    {
        Dice dice({}, 0, Dice::Purpose::Bot);
        for (int game = 0; game < 400; ++game) {
            const auto [position, rules] = anyPositionOfSide(dice, 5, 25);
            const SnakeIds living = position.living();
            if (living.isEmpty()) {
                continue;
            }
            const SearchBoard searched(position, rules, 0);
            const Flood::Shares general = Flood(searched, CodePath::Plain, true).share(living);
            QVERIFY2(Flood(searched, CodePath::Plain).share(living) == general &&
                         Flood(searched, fastestCodePath()).share(living) == general &&
                         Flood(searched, fastestCodePath(), true).share(living) == general,
                     qPrintable(QString::number(game)));
            Evaluation plain(searched, tunedWeights, CodePath::Plain);
            Evaluation fastest(searched, tunedWeights);
            plain.survey(living);
            fastest.survey(living);
            for (const SnakeId id : living) {
                QVERIFY(plain.estimateFor(id) == fastest.estimateFor(id));
            }
        }
    }

    void theFloodGoesThroughHazardsOnlyWhileHealthLasts()
    {
        Position position = board("> > A . . . . . . . . .");
        for (int x = 3; x < 12; ++x) {
            position.hazards.add({x, 0});
        }
        const Rules rules = rulesOn(position, Mode::Standard);
        const auto roomWith = [&](int health) {
            position.snakes.front().health = health;
            const SearchBoard searched(position, rules, 0);
            return Flood(searched, fastestCodePath()).share(position.living())[0].vacant;
        };
        // The last cell is one on which only food could save it.
        QCOMPARE(roomWith(100), 7);
        QCOMPARE(roomWith(20), 2);
    }

    /// The engine's signature. If it changes, so do verdicts, and `engineVersion` must go up.
    void aBudgetOfNodesGivesTheSameAnswersEverywhere()
    {
        Dice dice({}, 2, Dice::Purpose::Bot);
        std::uint64_t hash = 0;
        for (int game = 0; game < 200; ++game) {
            const auto [position, rules] = anyPositionOfSide(dice, 5, 14);
            for (const SnakeId id : outcomeOf(position, rules) ? SnakeIds() : position.living()) {
                const SearchResult found = Engine({.nodes = 1000}).bestMove(position, rules, id);
                for (const int number :
                     {int(found.best), found.score, found.depth, int(found.nodes)}) {
                    hash = mix(hash, number);
                }
            }
        }
        QCOMPARE(QString::number(hash, 16), "1f3a75069c340249");
    }

    void aTableThatLastsLetsItLookFurtherButChangesNoVerdict()
    {
        Engine lasting({.nodes = 2000});
        int gain = 0;
        for (Turn turn = 0; turn <= duel.line().lastTurn(); ++turn) {
            const Position position = duel.line().positionAt(turn);
            gain += lasting.bestMove(position, duel.rules(), {}).depth -
                    Engine({.nodes = 2000}).bestMove(position, duel.rules(), {}).depth;
        }
        QVERIFY2(gain > 0, qPrintable(QString::number(gain)));
        QVERIFY(*lasting.judge(duel.line().last(), duel.rules()) ==
                judged(duel.line().last(), duel.rules(), {.nodes = 2000}));
    }

    void itCanBeStoppedWhateverItsLimits()
    {
        int calls = 0;
        Engine endless({.nodes = 1'000'000'000, .proofTurns = 100});
        QVERIFY(
            !endless.judge(duel.line().last(), duel.rules(), [&](double) { return ++calls < 50; }));
    }

    void otherWeightsGiveAnotherSignature()
    {
        Weights weights = tunedWeights;
        ++weights.crowd.second.weights.back();
        QVERIFY(Engine({}, weights).signature() != Engine().signature());
    }

    void severalThreadsFindAProvedWin()
    {
        Dice dice({}, 1, Dice::Purpose::Bot);
        int wins = 0;
        for (int game = 0; game < 300; ++game) {
            const auto [position, rules] = anyPosition(dice, 5, 2);
            if (position.living().size() == 2 &&
                judged(position, rules, {.nodes = 1, .proofTurns = 3})[{}]->chance == 1) {
                const Direction best =
                    Engine({.nodes = 30'000, .threads = 3}).bestMove(position, rules, {}).best;
                QVERIFY2(turnsOf(Prover(position, rules, {}, 12).prove(best)) > 0,
                         qPrintable(QString::number(game)));
                ++wins;
            }
        }
        QVERIFY(wins > 10);
    }

    void chancesAddUpToOneOnAnyBoard()
    {
        for (const auto& [side, snakes] : {std::pair(7, 2), {11, 4}, {25, 8}, {70, 3}}) {
            const Replay game = playedGame(botSetup(rulesFor(Mode::Standard, side, side),
                                                    std::vector(snakes, BotKind::Careful), 1),
                                           6);
            double total = 0;
            for (const auto& verdict :
                 judged(game.line().last(), game.rules(), {.nodes = 200, .proofTurns = 2})) {
                total += verdict ? verdict->chance : 0;
                QVERIFY(!verdict || verdict->of(verdict->best).chance == verdict->chance);
            }
            QVERIFY(std::abs(total - 1) < 0.01);
        }
    }

    void championDoesNotPutOffEatingOnABoardThatWraps()
    {
        int lead = 0;
        for (int seed = 0; seed < 4; ++seed) {
            const Replay game = playedGame(
                botSetup(rulesFor(Mode::Wrapped), {BotKind::Champion, BotKind::Hunter}, seed), 150);
            const auto& snakes = game.line().last().snakes;
            lead += snakes[SnakeId()].body.size() - snakes[SnakeId{1}].body.size();
        }
        QVERIFY2(lead > 0, qPrintable(QString::number(lead)));
    }

    void evenWithFewNodesChampionBeatsHungry()
    {
        int wins = 0;
        for (int seed = 0; seed < 10; ++seed) {
            const Setup setup =
                botSetup(rulesFor(Mode::Standard), {BotKind::Champion, BotKind::Hungry}, seed);
            wins += playedGame(setup).outcome()->winner == SnakeId() ? 1 : 0;
        }
        QVERIFY(wins >= 9);
    }
};

SNAKELAB_TEST(SearchTest)
#include "search_test.moc"
