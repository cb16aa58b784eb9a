#include "core/puzzles/puzzle_finder.h"

#include "core/engine/engine.h"
#include "core/match/bot_factory.h"
#include "core/puzzles/puzzle_attempt.h"
#include "core/puzzles/themes.h"
#include "core/storage/snake_writer.h"

#include <QString>

namespace snakelab {
namespace {

using Task = Puzzle::Task;

/// These are the longest proofs that a person is asked to see through.
constexpr int deepestInDuel = 9;
constexpr int deepestAlone = 20;

Rules withoutNewFood(Rules rules)
{
    if (rules.feeding == Feeding::Fixed) {
        rules.feeding = Feeding::None;
    }
    rules.minimumFood = 0;
    rules.foodSpawnChance = 0;
    // The other twists add nothing without new food, and the proof may rest on them.
    for (const Twist twist : {Twist::Bonus, Twist::Walls, Twist::SpeedUp}) {
        rules.twists.set(twist, false);
    }
    return rules;
}

/// Returns the position of a turn as a game of its own, with the turn that led to it.
Replay puzzleGameOf(const Replay& replay, Turn turn, SnakeId you, const Rules& rules)
{
    const Line& line = replay.line();
    GameInfo info{.id = replay.info.id,
                  .seed = replay.info.seed,
                  .players = replay.info.players,
                  .isPractice = true,
                  .you = you};
    for (Player& player : info.players) {
        player.seat = {};
        player.roundsWon = 0;
    }
    const bool hasOpening = turn > line.firstTurn() && line.hasTurn(turn - 1);
    Replay game(std::move(info), Line(rules, line.positionAt(hasOpening ? turn - 1 : turn)));
    if (hasOpening) {
        TurnRecord opening = line.record(turn);
        opening.replies.clear();
        game.line().append(opening);
    }
    return game;
}

std::string idOf(const Position& position, SnakeId you)
{
    constexpr std::uint64_t sevenDigits = 78'364'164'096;
    return QString::number(
               mix(hashOf(position), static_cast<std::uint64_t>(indexOf(you))) % sevenDigits, 36)
        .rightJustified(7, '0')
        .toStdString();
}

std::uint64_t likenessOf(const Position& position, SnakeId you, Task task)
{
    constexpr int reach = 2;
    const Cell head = position.snakes[you].body.head();
    const std::vector<Cell> heads = position.heads();
    const auto contentOf = [&](int dx, int dy) -> std::uint64_t {
        const Grid grid = position.grid;
        const Cell cell = grid.wraps ? Cell((head.x + dx + 2 * grid.width) % grid.width,
                                            (head.y + dy + 2 * grid.height) % grid.height)
                                     : Cell(head.x + dx, head.y + dy);
        if (position.terrain.isBlocked(cell)) {
            return 1;
        }
        return position.segmentsAt(cell) > 0
                   ? 2 + static_cast<std::uint64_t>(std::ranges::count(heads, cell))
                   : 0;
    };
    std::uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        auto hash = static_cast<std::uint64_t>(task);
        for (int a = -reach; a <= reach; ++a) {
            for (int b = -reach; b <= reach; ++b) {
                const int x = (symmetry & 1) != 0 ? -a : a;
                const int y = (symmetry & 2) != 0 ? -b : b;
                hash = mix(hash, (symmetry & 4) != 0 ? contentOf(y, x) : contentOf(x, y));
            }
        }
        least = std::min(least, hash);
    }
    return least;
}

/// Returns the task, the answer and the depth, if just one move does it and another looks playable.
std::optional<Puzzle> onlyMoveIn(const MoveProofs& proofs, bool isAlone)
{
    const Choices wins = proofs.movesThatDo(Task::Win);
    const Choices escapes = proofs.movesThatDo(Task::Escape);
    const Move tempting = proofs.slowestLoss();
    std::optional<Puzzle> puzzle;
    // It is no feat to win by not turning into a corner while the rival dies anyway.
    const bool hasRealChoice = escapes.size() > 1 || (tempting && proofs.of(*tempting)->turns >= 4);
    if (wins.size() == 1 && !isAlone && hasRealChoice) {
        puzzle = {.task = Task::Win, .answer = wins[0], .depth = proofs.of(wins[0])->turns};
    } else if (wins.isEmpty() && escapes.size() == 1 && tempting) {
        puzzle = {.task = Task::Escape, .answer = escapes[0], .depth = proofs.of(*tempting)->turns};
    }
    return puzzle && proofs.isComplete() &&
                   puzzle->depth <= (isAlone ? deepestAlone : deepestInDuel)
               ? puzzle
               : std::nullopt;
}

/// A proof ends at its horizon. The engine's estimate tells whether another move would win just
/// beyond it, or the escape only puts the loss off.
bool isClearCut(const Position& position, const Rules& rules, SnakeId you, const Puzzle& puzzle)
{
    const SnakeIds rivals = position.living().without(you);
    if (rivals.isEmpty()) {
        return true;
    }
    const Verdict verdict = *(*Engine().judge(position, rules))[you];
    if (puzzle.task == Task::Win) {
        return std::ranges::all_of(directions, [&](Direction move) {
            return move == puzzle.answer || verdict.of(move).chance < 0.85;
        });
    }
    // No reply may end the game in a draw, or leave only a guess.
    return verdict.of(puzzle.answer).survival > 0.35 &&
           std::ranges::all_of(directions, [&](Direction reply) {
               Position next = position;
               Moves moves;
               moves[you] = puzzle.answer;
               moves[rivals.front()] = reply;
               step(next, rules, moves);
               return next.snakes[you].isAlive() &&
                      (next.living().size() == 1 || !MoveProofs(next, rules, you, deepestInDuel)
                                                         .movesThatDo(Task::Escape)
                                                         .isEmpty());
           });
}

/// Returns the line of a right attempt from the position on.
Line solutionOf(const Puzzle& puzzle, const Replay& game)
{
    Line solution(game.rules(), game.line().last());
    PuzzleAttempt attempt(puzzle, game);
    for (bool isRight = true; isRight && !attempt.isSolved();) {
        const PuzzleAttempt::Step step = attempt.play(attempt.rightMove());
        isRight = step.isRight;
        solution.append(step.turns.front());
    }
    return solution;
}

/// The rating grows with the depth, with the choices, and with each player that misses the answer.
int estimateRating(const Position& position, const Rules& rules, SnakeId you, const Puzzle& puzzle)
{
    // A pocket is seen at a glance however deep it is, unlike what a rival can do.
    const bool isPocket =
        puzzle.task == Task::Escape && puzzle.themes.contains(PuzzleTheme::DeadEnd);
    int misses = 0;
    for (const BotKind bot : {BotKind::Careful, BotKind::Hungry, BotKind::Hunter}) {
        misses += makeBot(bot)->choose({position, rules, you, {}}) != puzzle.answer ? 1 : 0;
    }
    for (const std::int64_t nodes : {10, 100, 1000}) {
        misses += Engine({.nodes = nodes, .proofTurns = 0}).bestMove(position, rules, you).best !=
                          puzzle.answer
                      ? 1
                      : 0;
    }
    const int ofDepth =
        isPocket ? 30 * puzzle.depth : 100 * puzzle.depth + (puzzle.task == Task::Win ? 250 : 50);
    const int ofBoard = (rules.grid.wraps ? 150 : 0) + (position.hazards.isEmpty() ? 0 : 100) +
                        3 * std::min(position.snakeSet.size(), 60);
    // A tail that stays put after a meal cannot be seen to do so.
    const bool hidesTail =
        rules.growth == Growth::Stacked && position.snakes[you].body.hasStackedTail();
    return 300 + ofDepth + ofBoard + (hidesTail ? 200 : 0) + 110 * misses +
           80 * (safeMoves(position, rules, you).size() - 2);
}

std::optional<Puzzle> puzzleAt(const Replay& replay, const Position& position, const Rules& rules,
                               SnakeId you)
{
    const bool isAlone = position.living().size() == 1;
    // A short search rules most positions out at a fraction of the cost.
    if (safeMoves(position, rules, you).size() < 2 ||
        !onlyMoveIn(
            {position, rules, you,
             isAlone ? std::min(deepestAlone, usualProofTurns(position, rules)) : deepestInDuel},
            isAlone)) {
        return std::nullopt;
    }
    const MoveProofs proofs(position, rules, you, usualProofTurns(position, rules));
    std::optional<Puzzle> puzzle = onlyMoveIn(proofs, isAlone);
    if (!puzzle) {
        return std::nullopt;
    }
    const Replay game = puzzleGameOf(replay, position.turn, you, rules);
    // If the turn before had a win or was the same escape, this is only the tail of its solution.
    if (const Position& before = game.line().first(); before.turn < position.turn &&
                                                      before.living() == position.living() &&
                                                      suitsProofs(before, rules)) {
        const MoveProofs earlier(before, rules, you, usualProofTurns(before, rules));
        if (!earlier.movesThatDo(Task::Win).isEmpty() ||
            (puzzle->task == Task::Escape && onlyMoveIn(earlier, isAlone))) {
            return std::nullopt;
        }
    }
    const bool closesInMeanwhile =
        rules.closesIn && position.turn % rules.shrinkEvery + puzzle->depth >= rules.shrinkEvery;
    if (closesInMeanwhile || game.line().last() != position ||
        !isClearCut(position, rules, you, *puzzle)) {
        return std::nullopt;
    }
    puzzle->id = idOf(position, you);
    puzzle->themes = themesOf(solutionOf(*puzzle, game), you, puzzle->task, proofs);
    puzzle->rating = estimateRating(position, rules, you, *puzzle);
    puzzle->snakeFile = snakeFileOf(game);
    return puzzle;
}

} // namespace

Result<std::vector<FoundPuzzle>> puzzlesIn(const Replay& replay, const Progress& progress)
{
    // Puzzles that follow each other more closely than this look alike.
    constexpr int leastGap = 8;
    const Line& line = replay.line();
    const Rules rules = withoutNewFood(line.rules());
    std::vector<FoundPuzzle> found;
    Position position = line.first();
    SnakeArray<Turn> earliest;
    for (int row = 0; row < line.rowCount(); ++row) {
        if (!reportProgress(progress, static_cast<double>(row) / line.rowCount())) {
            return Problem::cancelled();
        }
        line.seek(position, line.turnOf(row));
        for (const SnakeId id : suitsProofs(position, rules) ? position.living() : SnakeIds()) {
            auto puzzle = position.turn >= earliest[id] ? puzzleAt(replay, position, rules, id)
                                                        : std::nullopt;
            if (const std::uint64_t likeness = puzzle ? likenessOf(position, id, puzzle->task) : 0;
                puzzle && std::ranges::count(found, likeness, &FoundPuzzle::likeness) == 0) {
                earliest[id] = position.turn + std::max(leastGap, puzzle->depth);
                found.push_back({std::move(*puzzle), likeness});
            }
        }
    }
    return found;
}

Puzzle puzzleFrom(const Replay& replay, const Mistake& mistake)
{
    const Position position = replay.line().positionAt(mistake.turn);
    const Rules rules = withoutNewFood(replay.rules());
    Puzzle puzzle{.id = idOf(position, mistake.snake),
                  .task = mistake.winsIn ? Task::Win : Task::Escape,
                  .answer = mistake.better.value(),
                  .depth = mistake.winsIn.value_or(mistake.losesIn.value_or(0))};
    if (puzzle.depth > 0 && suitsProofs(position, rules)) {
        const MoveProofs proofs(position, rules, mistake.snake, usualProofTurns(position, rules));
        if (const Choices right = proofs.movesThatDo(puzzle.task);
            right.contains(puzzle.answer) && !right.contains(mistake.played)) {
            const Replay game = puzzleGameOf(replay, mistake.turn, mistake.snake, rules);
            puzzle.themes = themesOf(solutionOf(puzzle, game), mistake.snake, puzzle.task, proofs);
            puzzle.snakeFile = snakeFileOf(game);
            return puzzle;
        }
    }
    puzzle.task = Task::Improve;
    puzzle.snakeFile =
        snakeFileOf(puzzleGameOf(replay, mistake.turn, mistake.snake, replay.rules()));
    return puzzle;
}

} // namespace snakelab
