#include "core/engine/prover.h"
#include "core/maps/game_map.h"
#include "core/replay/spawner.h"
#include "tests/core/engine/any_position.h"
#include "tests/support/suite.h"

using namespace snakelab;
using namespace snakelab::test;

/// Holds the prover to the definition of a proof, written word for word on top of `step`.
class BruteForceTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId you{0};

    struct Definition {
        const Rules& rules;
        /// It is set once chance has had a say in the hazards, of which proofs know nothing.
        bool metChance = false;

        /// Returns whether `holds` is true of the position after some reply of the rivals.
        bool anyReply(const Position& position, Direction move,
                      const std::function<bool(const Position&)>& holds)
        {
            const SnakeIds rivals = position.living().without(you);
            for (int replies = 0; replies < 1 << 2 * rivals.size(); ++replies) {
                if (holds(after(position, move, replies))) {
                    return true;
                }
            }
            return false;
        }

        Position after(Position position, Direction move, int replies)
        {
            Moves given;
            given[you] = move;
            for (const SnakeId id : position.living().without(you)) {
                given[id] = directions[replies % 4];
                replies /= 4;
            }

            step(position, rules, given);
            const auto hazardsWith = [&](int seed) {
                RandomSource random(rules, Seed(seed));
                return mapOf(rules).update(position, rules, random).hazards;
            };
            const auto hazards = hazardsWith(100);
            for (int seed = 101; hazards && seed < 110; ++seed) {
                metChance = metChance || hazardsWith(seed) != hazards;
            }
            apply(position, {.hazards = hazards});
            return position;
        }

        bool wins(const Position& position, Direction move, int turns)
        {
            return !anyReply(position, move, [&](const Position& next) {
                if (const auto outcome = outcomeOf(next, rules);
                    outcome || !next.snakes[you].isAlive()) {
                    return winnerOf(outcome) != you;
                }
                return turns == 1 || std::ranges::none_of(directions, [&](Direction then) {
                           return wins(next, then, turns - 1);
                       });
            });
        }

        /// Returns whether the snake has lost in this position, or the rivals can force that.
        bool isLost(const Position& position, int turns)
        {
            const auto outcome = outcomeOf(position, rules);
            if (outcome || !position.snakes[you].isAlive()) {
                const Snake& snake = position.snakes[you];
                const bool isAtGoal =
                    snake.isAlive() && rules.goal > 0 && growthOf(snake, rules) >= rules.goal;
                return !isAtGoal && winnerOf(outcome) != you &&
                       !(position.living().isEmpty() && outcome->isDraw);
            }
            for (int replies = 0; turns > 0 && replies < 1 << 2 * (position.living().size() - 1);
                 ++replies) {
                if (std::ranges::all_of(directions, [&](Direction move) {
                        return isLost(after(position, move, replies), turns - 1);
                    })) {
                    return true;
                }
            }
            return false;
        }

        int leastTurns(const Position& position, Direction move, int horizon)
        {
            for (int turns = 1; turns <= horizon; ++turns) {
                if (anyReply(position, move,
                             [&](const Position& next) { return isLost(next, turns - 1); })) {
                    return -turns;
                }
                if (wins(position, move, turns)) {
                    return turns;
                }
            }
            return 0;
        }
    };

    int checked = 0;
    int longProofs = 0;
    int wins = 0;

    void compare(const Position& position, const Rules& rules, const QString& name)
    {
        if (!position.snakes[you].isAlive() || outcomeOf(position, rules)) {
            return;
        }
        const int horizon = std::array{6, 4, 3, 2}[position.living().size() - 1];
        Prover prover(position, rules, you, horizon);
        for (const Direction move : directions) {
            Definition definition{rules};
            const int due = definition.leastTurns(position, move, horizon);
            const int proved = turnsOf(prover.prove(move, 100'000'000));
            const int onBudget = turnsOf(prover.prove(move, 100));
            if (!definition.metChance) {
                QVERIFY2(proved == due && (onBudget == due || onBudget == 0),
                         qPrintable(QString("%1, turn %2: %3 and %4 for %5")
                                        .arg(name)
                                        .arg(position.turn)
                                        .arg(proved)
                                        .arg(onBudget)
                                        .arg(due)));
                ++checked;
                longProofs += std::abs(due) > 1 ? 1 : 0;
                wins += due > 0 ? 1 : 0;
            }
        }
    }

private slots:
    void init() { checked = longProofs = wins = 0; }

    void withAnyRulesAndGoals()
    {
        Dice dice({}, 3, Dice::Purpose::Bot);
        for (int game = 0; game < 1200 && !QTest::currentTestFailed(); ++game) {
            auto [position, rules] = anyPosition(dice, 5, 1 + game % 4);
            if (game % 3 == 0) {
                rules.goal = 1 + growthOf(position.snakes[you], rules);
                rules.lastSnakeWins = false;
            }
            compare(position, rules, QString::number(game));
        }
        QVERIFY2(longProofs > 200 && wins > 100,
                 qPrintable(QString("%1 %2").arg(longProofs).arg(wins)));
    }

    void onEveryMap()
    {
        Dice dice({}, 4, Dice::Purpose::Bot);
        for (const GameMap* map : allMaps()) {
            const int before = checked;
            for (int snakes = 1;
                 snakes <= std::min(4, map->info().limits.maxSnakes) && !map->restartsAfterMeals();
                 ++snakes) {
                const Grid grid = map->info().limits.usualBoard({7, 7});
                Rules rules = onMap(rulesFor(Mode::Standard, grid.width, grid.height), *map);
                rules.hazardDamage = snakes % 2 == 0 ? 100 : 40;
                const Replay game =
                    playedGame(botSetup(rules, std::vector(snakes, BotKind::Careful), snakes), 45);
                for (const Turn turn : {3, 11, 18, 19, 23, 38, 39}) {
                    if (game.line().hasTurn(turn)) {
                        compare(game.line().positionAt(turn), rules,
                                asText(std::string(map->name())));
                    }
                }
            }
            QVERIFY2(checked > before || map->restartsAfterMeals(), map->name().data());
        }
        QVERIFY2(longProofs > 20, qPrintable(QString::number(longProofs)));
    }
};

SNAKELAB_TEST(BruteForceTest)
#include "brute_force_test.moc"
