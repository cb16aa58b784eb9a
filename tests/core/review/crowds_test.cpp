#include "core/arena/arena.h"
#include "core/levels/campaign.h"
#include "core/match/playouts.h"
#include "core/review/classifier.h"
#include "core/review/defeat.h"
#include "core/review/review_work.h"
#include "tests/core/engine/any_position.h"
#include "tests/support/suite.h"

using namespace snakelab;
using namespace snakelab::test;

/// The review with more than two snakes, in races and among hazards.
class CrowdsTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId a{0};
    static constexpr SnakeId b{1};

    static int survivalsOf(const Position& position, const Rules& rules, SnakeId id, Direction move,
                           int games)
    {
        int survivals = 0;
        for (int game = 0; game < games; ++game) {
            // Without a way to win, a playout ends as soon as survival is settled.
            Rules endless = rules;
            endless.lastSnakeWins = false;
            survivals += playOutMove(position, endless, id, move, Seed(game)).survived;
        }
        return survivals;
    }

private slots:
    void theNamedMoveIsReallyBetterWhenItIsPlayedOut()
    {
        int mistakes = 0;
        int gain = 0;
        for (int seed = 0; seed < 8; ++seed) {
            const Rules rules = rulesFor(seed % 2 == 0 ? Mode::Standard : Mode::Royale);
            const Replay game = playedGame(botSetup(rules, std::vector(4, BotKind::Hungry), seed));
            const Event loss = lossesIn(game.line()).front();
            const Mistake mistake = **findMistake(game, loss.snake);
            if (!mistake.better) {
                QCOMPARE(mistake.kind, Mistake::Kind::Outplayed);
                continue;
            }
            const Position position = game.line().positionAt(mistake.turn);
            const Verdict verdict = *judged(position, rules)[loss.snake];
            QVERIFY(mistake.better == verdict.best &&
                    mistake.cost == verdict.costOf(mistake.played));
            QVERIFY(mistake.cost >= leastMistakeIn(verdict) && loss.turn - mistake.turn <= 20);
            gain += survivalsOf(position, rules, loss.snake, *mistake.better, 6) -
                    survivalsOf(position, rules, loss.snake, mistake.played, 6);
            ++mistakes;
        }
        QVERIFY2(mistakes >= 5 && gain >= mistakes,
                 qPrintable(QString("%1 in %2").arg(gain).arg(mistakes)));
    }

    void whatOnlyAConspiracyCouldDoIsAWarning()
    {
        int warnings = 0;
        const Replay game =
            playedGame(botSetup(rulesFor(Mode::Standard), std::vector(4, BotKind::Hungry), 3), 60);
        for (Turn turn = 0; turn <= game.line().lastTurn(); ++turn) {
            const Position position = game.line().positionAt(turn);
            const Verdicts verdicts = judged(position, game.rules(), {.nodes = 300});
            for (const SnakeId id : position.living().size() > 2 ? position.living() : SnakeIds()) {
                const Verdict& verdict = *verdicts[id];
                QCOMPARE(verdict.costOf(verdict.best), 0.0);
                for (const MoveVerdict& move : verdict.moves) {
                    QVERIFY(!move.threatIn || (!move.proof && move.survival >= 0.05));
                    warnings += move.threatIn ? 1 : 0;
                }
                const auto& neck = verdict.of(opposite(position.snakes[id].heading)).proof;
                QVERIFY(turn < 2 || turnsOf(neck) == -1);
            }
        }
        QVERIFY(warnings > 0);
    }

    void aRaceIsJudgedByTheApplesThatAreLeft()
    {
        Setup level = *findLevel("company");
        Position position = beginGame(level)->line().first();
        for (int apples = 0; apples < level.rules.goal - 1; ++apples) {
            const Cell tail = position.snakes[b].body.tail();
            position.snakes[b].body.pushTail(tail);
            position.occupy(tail);
        }
        QVERIFY(judged(position, level.rules)[a]->chance < 0.1);
    }

    void aLostRaceIsALossWithACause()
    {
        Setup level = *findLevel("the-race");
        level.players[a].seat = BotKind::Careful;
        level.rules.goal = 5;
        Replay game = playedGame(level);
        for (int seed = 0; seed < 20 && winnerOf(game.outcome()) != b; ++seed) {
            level.seed = Seed(seed);
            game = playedGame(level);
        }
        QVERIFY(game.outcome()->winner == b && game.line().eliminations().empty());
        QVERIFY(lossesIn(game.line()) == (std::vector<Event>{{game.line().lastTurn(), a}}));
        const PostMortem found = *examineDeath(game, a);
        QVERIFY(found.mistake->better || found.mistake->slowCause == Mistake::SlowCause::Behind);
        QVERIFY(defeatOf(game, *found.mistake).has(DefeatCause::Outraced));
        VERIFY_CONTAINS(describe(game, a, found).english(), "lost the race on turn");
        QVERIFY(!*findMistake(game, b));
    }

    void aHazardIsNotHunger()
    {
        Position position = board("> > A . . . . . . . . .");
        for (int x = 4; x < 12; ++x) {
            position.hazards.add({x, 0});
        }
        Replay game = replayOf(position, Mode::Solo);
        while (game.line().eliminations().empty()) {
            game.line().append({.moves = moves({Right})});
        }
        const Mistake mistake = **findMistake(game, a);
        QCOMPARE(describe(game, mistake).english(),
                 "No single move cost Fern much. Hazards wore it down from turn 1.");
        const Defeat defeat = defeatOf(game, mistake);
        QVERIFY(defeat.has(DefeatCause::Hazards) && !defeat.has(DefeatCause::Hungry) &&
                !mistake.better);
    }

    void betterPlayHasTheHigherAccuracy()
    {
        const Replay game =
            playedGame(botSetup(rulesFor(Mode::Standard, 7, 7),
                                {BotKind::Champion, BotKind::Random, BotKind::Random}, 2),
                       25);
        ReviewCache cache;
        const Review review = *reviewOf(game, {0, game.line().lastTurn()}, cache);
        QVERIFY(*review.accuracyOf(a) > 0.9 &&
                *review.accuracyOf(b) < *review.accuracyOf(a) - 0.05);
    }

    void playoutsDifferEvenWithoutFood()
    {
        const Replay game = playedGame(
            botSetup(rulesFor(Mode::Constrictor), std::vector(3, BotKind::Careful), 1), 4);
        ArenaPlan plan{setupAt(game, 4), 8};
        plan.format = ArenaFormat::Playout;
        plan.championLimits.nodes = 100;
        plan.setup.seed = Seed{1};
        for (Player& player : plan.setup.players) {
            player.seat = BotKind::Champion;
        }
        const ArenaResult result = *runArena(plan);
        std::set<std::uint64_t> endings;
        for (int each = 0; each < result.games; ++each) {
            const Replay played = *replayerOf(result, each)({});
            QCOMPARE(hashOf(played.line().first()), hashOf(game.line().last()));
            endings.insert(hashOf(played.line().last()));
        }
        QVERIFY(endings.size() >= 6);
    }
};

SNAKELAB_TEST(CrowdsTest)
#include "crowds_test.moc"
