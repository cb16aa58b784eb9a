#include "core/engine/flood.h"
#include "core/engine/judge.h"
#include "core/engine/search.h"
#include "tests/core/engine/any_position.h"

using namespace snakelab;
using namespace snakelab::test;

class SearchTest : public QObject {
    Q_OBJECT

    const Replay duel =
        playedGame(botSetup(rulesFor(Mode::Standard), {BotKind::Hungry, BotKind::Hungry}, 5), 30);

private slots:
    void theFloodsForEachSizeAgreeWithTheGeneralOne()
    {
        Dice dice({}, 0, Dice::Purpose::Bot);
        for (int game = 0; game < 300; ++game) {
            const auto [position, rules] = anyPosition(dice, 5 + dice.below(21), 1 + dice.below(3));
            std::vector<Flood::Party> parties;
            for (const SnakeId id : position.living()) {
                parties.push_back({SnakeIds::only(id), position.snakes[id].body.size()});
            }
            const SearchBoard searched(position, rules, 0);
            QVERIFY2(parties.empty() ||
                         Flood(searched).share(parties) == Flood(searched, true).share(parties),
                     qPrintable(QString::number(game)));
        }
    }

    /// If these numbers change, so do the games that seeds give with `champion`.
    void aBudgetOfNodesGivesTheSameAnswerEverywhere()
    {
        const SearchResult found =
            findBestMove(duel.line().last(), duel.rules(), {}, {.nodes = 5000});
        QCOMPARE(QString("%1 %2 %3").arg(int(found.best)).arg(found.score).arg(found.depth),
                 "0 0 11");
        QVERIFY(found.nodes >= 5000 && found.nodes < 5100);
    }

    void severalThreadsFindAProvedWin()
    {
        Dice dice({}, 1, Dice::Purpose::Bot);
        int wins = 0;
        for (int game = 0; game < 300; ++game) {
            const auto [position, rules] = anyPosition(dice, 5, 2);
            if (position.living().size() == 2 &&
                judge(position, rules, {3, {.nodes = 1}})[{}]->chance == 1) {
                const Direction best =
                    findBestMove(position, rules, {}, {.nodes = 30'000, .threads = 3}).best;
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
                 judge(game.line().last(), game.rules(), {2, {.nodes = 200}})) {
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
            wins += playedGame(setup).ending()->winner == SnakeId() ? 1 : 0;
        }
        QVERIFY(wins >= 9);
    }
};

SNAKELAB_TEST(SearchTest)
#include "search_test.moc"
