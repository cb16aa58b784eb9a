#include "core/base/tasks.h"
#include "core/battlesnake/position_tests.h"
#include "core/battlesnake/snake_api.h"
#include "core/engine/engine.h"
#include "core/puzzles/puzzle_attempt.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QFileInfo>

#include <mutex>

using namespace snakelab;
using namespace snakelab::test;

class ShippedPuzzlesTest : public QObject {
    Q_OBJECT

    using Task = Puzzle::Task;

    /// Returns the ids of the puzzles that fail a check.
    static QString failing(const std::function<bool(const Puzzle&)>& holds)
    {
        QStringList ids;
        std::mutex mutex;
        forEachInParallel(int(shippedPuzzles().size()), [&](int index) {
            if (const Puzzle& puzzle = shippedPuzzles()[index]; !holds(puzzle)) {
                const std::scoped_lock lock(mutex);
                ids << asText(puzzle.id);
            }
        });
        return ids.join(' ');
    }

    /// Tries every move of both snakes with nothing but `step`.
    struct BruteForce {
        const Rules& rules;
        SnakeId you;
        /// Whether the snake is to win, as against being beaten.
        bool isForYou;

        bool after(Position position, Direction own, Direction other, int turns) const
        {
            Moves moves;
            moves.values.fill(other);
            moves[you] = own;
            step(position, rules, moves);
            if (const auto outcome = outcomeOf(position, rules)) {
                return isForYou ? outcome->winner == you
                                : outcome->winner != you && !outcome->isDraw;
            }
            return turns > 1 && std::ranges::any_of(directions, [&](Direction attack) {
                       return std::ranges::all_of(directions, [&](Direction defence) {
                           return after(position, isForYou ? attack : defence,
                                        isForYou ? defence : attack, turns - 1);
                       });
                   });
        }

        bool decides(const Position& position, Direction move, int turns) const
        {
            const auto count = std::ranges::count_if(
                directions, [&](Direction reply) { return after(position, move, reply, turns); });
            return turns > 0 && (isForYou ? count == 4 : count > 0);
        }
    };

private slots:
    void theSetIsLargeSmallAndVaried()
    {
        QVERIFY(shippedPuzzles().size() >= 1000 &&
                QFileInfo(sourcePath("resources/puzzles/puzzles.jsonl.zst")).size() < 500000);
        std::set<std::string> ids;
        std::map<std::string, int> kinds;
        for (const Puzzle& puzzle : shippedPuzzles()) {
            const Replay game = *puzzle.game();
            QVERIFY(ids.insert(puzzle.id).second && !puzzle.themes.empty() &&
                    game.line().rowCount() == 2);
            ++kinds[game.rules().mode];
            ++kinds[std::string(puzzleTaskNames(puzzle.task))];
            for (const PuzzleTheme theme : puzzle.themes) {
                ++kinds[std::string(puzzleThemeNames(theme))];
            }
        }
        for (const std::string_view kind : puzzleThemeNames.all) {
            QVERIFY2(kinds[std::string(kind)] >= 10, kind.data());
        }
        for (const auto* kind : {"win", "escape", "standard", "royale", "constrictor", "wrapped",
                                 "wrapped_constrictor", "solo", "classic"}) {
            QVERIFY2(kinds[kind] >= 10, kind);
        }
    }

    void eachIsProvedAgainFromItsPositionTest()
    {
        QCOMPARE(failing([](const Puzzle& puzzle) {
                     const PositionTest test = readPositionTests(puzzleTestJson(puzzle))->front();
                     const MoveRequest request = *readMoveRequest(test.request);
                     const Position& position = request.replay.line().first();
                     const Rules& rules = request.replay.rules();
                     const MoveProofs proofs(position, rules, request.you,
                                             usualProofTurns(position, rules));
                     const Choices right = proofs.movesThatDo(puzzle.task);
                     const Move deepest =
                         puzzle.task == Task::Win ? Move(puzzle.answer) : proofs.slowestLoss();
                     return proofs.isComplete() && right.size() == 1 &&
                            test.expected == std::vector{right[0]} && deepest &&
                            proofs.of(*deepest)->turns == puzzle.depth &&
                            safeMoves(position, rules, request.you).size() > 1;
                 }),
                 "");
    }

    void theShortOnesHoldByBruteForce()
    {
        std::atomic<int> checked = 0;
        QCOMPARE(failing([&](const Puzzle& puzzle) {
                     if (puzzle.depth > 4) {
                         return true;
                     }
                     ++checked;
                     const Replay game = *puzzle.game();
                     const BruteForce force{game.rules(), *game.info.you, puzzle.task == Task::Win};
                     const auto decided = [&](int turns) {
                         std::vector<Direction> moves;
                         std::ranges::copy_if(
                             directions, std::back_inserter(moves), [&](Direction move) {
                                 return force.decides(game.line().last(), move, turns);
                             });
                         return moves;
                     };
                     const std::vector<Direction> moves = decided(puzzle.depth);
                     const bool isRight =
                         force.isForYou
                             ? moves == std::vector{puzzle.answer}
                             : moves.size() == 3 && std::ranges::count(moves, puzzle.answer) == 0;
                     return isRight && decided(puzzle.depth - 1).size() < moves.size();
                 }),
                 "");
        QVERIFY(checked > 200);
    }

    void theHintsSolveEachAndEveryOtherFirstMoveIsRefuted()
    {
        QCOMPARE(failing([](const Puzzle& puzzle) {
                     PuzzleAttempt attempt(puzzle, *puzzle.game());
                     for (const Direction move : directions) {
                         if (move == puzzle.answer) {
                             continue;
                         }
                         const PuzzleAttempt::Step step = attempt.play(move);
                         Line shown = attempt.game().line();
                         std::ranges::for_each(step.turns,
                                               [&](const TurnRecord& turn) { shown.append(turn); });
                         if (step.isRight || (puzzle.task == Task::Escape &&
                                              shown.last().snakes[attempt.you()].isAlive())) {
                             return false;
                         }
                     }
                     while (!attempt.isSolved()) {
                         if (attempt.movesMade() >= puzzle.depth ||
                             !attempt.play(attempt.rightMove()).isRight) {
                             return false;
                         }
                     }
                     return attempt.position().snakes[attempt.you()].isAlive() &&
                            (puzzle.task == Task::Escape ||
                             attempt.position().living().size() == 1);
                 }),
                 "");
    }
};

SNAKELAB_TEST(ShippedPuzzlesTest)
#include "shipped_puzzles_test.moc"
