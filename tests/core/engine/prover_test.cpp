#include "core/engine/engine.h"
#include "core/engine/prover.h"
#include "core/engine/search_board.h"
#include "core/review/post_mortem.h"
#include "tests/core/engine/any_position.h"
#include "tests/support/games.h"

using namespace snakelab;
using namespace snakelab::test;

class ProverTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId a{0};
    static constexpr SnakeId b{1};

    /// The definition of a win by force in a duel, word for word, on top of `step`.
    static bool winsAfter(Position position, const Rules& rules, SnakeId id, Direction move,
                          Direction reply, int turns)
    {
        step(position, rules, id == a ? moves({move, reply}) : moves({reply, move}));
        if (position.living().size() < 2) {
            return position.snakes[id].isAlive();
        }
        return turns > 1 && std::ranges::any_of(directions, [&](Direction next) {
                   return wins(position, rules, id, next, turns - 1);
               });
    }

    static bool wins(const Position& position, const Rules& rules, SnakeId id, Direction move,
                     int turns)
    {
        return std::ranges::all_of(directions, [&](Direction reply) {
            return winsAfter(position, rules, id, move, reply, turns);
        });
    }

private slots:
    void theSearchBoardPlaysAndTakesBackAsStepDoes()
    {
        Dice dice({}, 0, Dice::Purpose::Bot);
        for (int game = 0; game < 3000; ++game) {
            auto [position, rules] = anyPositionOfSide(dice, 4, 7);
            SearchBoard searched(position, rules, 12);
            const auto isSame = [&](const Position& due) {
                bool same = searched.living() == due.living();
                for (const SnakeId id : due.living()) {
                    const Snake& snake = due.snakes[id];
                    same = same && searched.snake(id).length() == snake.body.size() &&
                           searched.snake(id).health == snake.health &&
                           searched.headOf(id) == due.grid.indexOf(snake.body.head());
                }
                for (int place = 0; place < due.grid.area(); ++place) {
                    same = same && searched.isVacant(place) ==
                                       due.vacantSet.contains(due.grid.cellAt(place));
                }
                return same;
            };
            // A random walk up and down the tree, so that what `undo` restores is played on again.
            std::vector<Position> path{position};
            for (int turn = 0; turn < 30; ++turn) {
                if (path.size() > 1 &&
                    (path.size() > 12 || path.back().living().isEmpty() || dice.below(4) == 0)) {
                    searched.undo();
                    path.pop_back();
                } else if (!path.back().living().isEmpty()) {
                    SnakeArray<Direction> chosen;
                    Moves given;
                    for (const SnakeId id : path.back().living()) {
                        const Choices safe = safeMoves(path.back(), rules, id);
                        given[id] = chosen[id] = safe.isEmpty() || dice.below(8) == 0
                                                     ? directions[dice.below(4)]
                                                     : safe[dice.below(safe.size())];
                    }
                    searched.play(chosen);
                    step(path.emplace_back(Position(path.back())), rules, given);
                }
                QVERIFY2(isSame(path.back()),
                         qPrintable(QString("game %1, turn %2").arg(game).arg(turn)));
            }
        }
    }

    void proofsInDuelsAreThoseOfTheDefinition()
    {
        constexpr int horizon = 5;
        Dice dice({}, 1, Dice::Purpose::Bot);
        int longProofs = 0;
        for (int game = 0; game < 1500; ++game) {
            const auto [position, rules] = anyPosition(dice, 4 + dice.below(2), 2);
            if (position.living().size() < 2) {
                continue;
            }
            Prover prover(position, rules, a, horizon);
            for (const Direction move : directions) {
                std::optional<int> win;
                std::optional<int> loss;
                for (int turns = horizon; turns >= 1; --turns) {
                    win = wins(position, rules, a, move, turns) ? turns : win;
                    loss = std::ranges::any_of(directions,
                                               [&](Direction reply) {
                                                   return winsAfter(position, rules, b, reply, move,
                                                                    turns);
                                               })
                               ? turns
                               : loss;
                }
                const auto proof = prover.prove(move);
                QVERIFY2(turnsOf(proof) == (loss ? -*loss : win.value_or(0)),
                         qPrintable(QString::number(game)));
                longProofs += win > 2 || loss > 2 ? 1 : 0;
            }
        }
        QVERIFY(longProofs > 200);
    }

    void theLineOfAProofEndsAsItSaysUnderTheRules()
    {
        Dice dice({}, 2, Dice::Purpose::Bot);
        int lines = 0;
        for (int game = 0; game < 900; ++game) {
            const auto [first, rules] = anyPosition(dice, 5, 1 + game % 3);
            if (!first.snakes[a].isAlive() || outcomeOf(first, rules)) {
                continue;
            }
            Prover prover(first, rules, a, 6);
            for (const Direction move : directions) {
                const auto proof = prover.prove(move);
                if (!proof) {
                    continue;
                }
                Position position = first;
                for (const Moves& moves : proof->line) {
                    step(position, rules, moves);
                }
                QVERIFY(proof->line.front()[a] == move && std::ssize(proof->line) <= proof->turns);
                QVERIFY(first.living().size() > 2 || std::ssize(proof->line) == proof->turns);
                QVERIFY2(turnsOf(proof) > 0 ? position.living() == SnakeIds::only(a)
                                            : !position.snakes[a].isAlive(),
                         qPrintable(QString::number(game)));
                lines += proof->turns > 1 ? 1 : 0;
            }
        }
        QVERIFY(lines > 200);
    }

    void twoWaysOutThatALongerHeadCoversAreAGuess()
    {
        Replay replay = replayOf(board(R"(
            . . . . . . .
            . . . . . . .
            . . . . . . .
            > > > > B . .
            . > > A . . .)"));
        // Here it has one way out, which the rival can simply take.
        QVERIFY(!judged(replay.line().first(), replay.rules())[a]->isGuess);
        QCOMPARE(judged(replay.line().first(), replay.rules())[a]->chance, 0.0);

        replay = replayOf(board(R"(
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . B < <
            . > > A . . ^)"));
        const Verdict verdict = *judged(replay.line().first(), replay.rules())[a];
        QVERIFY(verdict.isGuess && verdict.of(Up).loses() && verdict.of(Right).loses());
        QVERIFY(verdict.chance > 0 && verdict.chance < 0.5);
        QVERIFY(verdict.of(Up).isGuessed && verdict.of(Right).isGuessed);
        QVERIFY(!verdict.of(Down).isGuessed && !verdict.of(Left).isGuessed);
        replay.line().append({.moves = moves({Up, Left})});
        const Mistake mistake = **findMistake(replay, a);
        QVERIFY(mistake.kind == Mistake::Kind::Guess && mistake.turn == 0 && !mistake.better);
    }

    void whereNothingIsProvedTheCostliestMoveIsNamed()
    {
        // The two of equal length meet, and neither was bound to lose.
        Replay replay = replayOf(board(R"(
            . . . . . . .
            . . . . . . .
            > > A . B < <
            . . . . . . .
            . . . . . . .)"));
        replay.line().append({.moves = moves({Right, Left})});
        const Mistake mistake = **findMistake(replay, a);
        QVERIFY(mistake.kind == Mistake::Kind::Costly && mistake.turn == 0 && !mistake.losesIn);
        QVERIFY((mistake.better == Up || mistake.better == Down) && mistake.cost >= 0.05);
    }

    void aloneADeadEndIsACertainDeath()
    {
        const Position position = board(R"(
            . . . . . .
            . . v < < <
            v < < . . ^
            > > > A . ^
            . . . . . ^)");
        const Rules rules = rulesOn(position, Mode::Constrictor);
        Prover prover(position, rules, a, 14);
        QCOMPARE(turnsOf(prover.prove(Left)), -1);
        QCOMPARE(turnsOf(prover.prove(Up)), -9);
    }

    void aMoveThatWasNotItsChoiceIsAFailedAnswer()
    {
        Replay replay = replayOf(board(R"(
            . . . . . .
            . . . > > A
            . . . . . .
            . . . . . .
            > > B . . .)"));
        replay.line().append(
            {.moves = moves({{}, Right}),
             .replies = {Reply{.status = ReplyStatus::BadStatus, .detail = "500"}, Reply()}});
        const PostMortem found = *examineDeath(replay, a);
        QVERIFY(found.mistake && found.mistake->kind == Mistake::Kind::FailedAnswer &&
                found.mistake->turn == 0);
        VERIFY_CONTAINS(
            describe(replay, a, found).english(),
            "On turn 0 Fern answered HTTP 500, so it was moved right, which loses at once.");
    }

    void aBrokenPositionIsRefused()
    {
        Replay replay = fixtureGame("broken-body.jsonl.gz");
        while (replay.line().eliminations().empty()) {
            replay.line().append({.moves = moves({Up, Up})});
        }
        VERIFY_CONTAINS(examineDeath(replay, replay.line().eliminations().front().snake)
                            .problem()
                            .cause.english(),
                        "turn 16 is broken");
    }
};

SNAKELAB_TEST(ProverTest)
#include "prover_test.moc"
