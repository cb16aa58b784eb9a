#include "core/review/review_work.h"

#include "core/base/parallel.h"
#include "core/bots/bot.h"
#include "core/replay/recorded_moves.h"
#include "core/review/review_encoding.h"

#include <set>

namespace snakelab {

namespace {

constexpr int longGame = 1000;

std::set<Turn> turnsToJudge(const Line& line, Turn playhead)
{

    constexpr int mostFailedAnswers = 200;
    const bool isAlone = line.last().snakes.size() == 1;
    const int reach = isAlone ? 3 : line.rowCount() > longGame ? 100 : longGame;
    std::set<Turn> turns;
    const auto add = [&](Turn turn, int before, int after) {
        const int middle = line.rowOf(turn);
        for (int row = std::max(0, middle - before);
             row <= std::min(middle + after, line.rowCount() - 1); ++row) {
            turns.insert(line.turnOf(row));
        }
    };
    add(playhead, reach, reach);
    if (reach < longGame) {
        for (const Event& death : line.eliminations()) {
            add(death.turn, reach, 0);
        }
        for (int index = 0; index < std::min(line.failedAnswers().size(), mostFailedAnswers);
             ++index) {
            add(line.failedAnswers()[index].turn - 1, 0, 0);
        }
    }
    return turns;
}

bool losesGuess(const Line& line, const Position& position, SnakeId id, int proofTurns)
{
    const Position next = line.positionAt(position.turn + 1);
    return !next.snakes[id].isAlive() ||
           (!validateForBots(next, line.rules()) &&
            judge(next, line.rules(), {proofTurns, {.nodes = 1}})[id]->chance <= 0);
}

std::optional<Mistake> mistakeIn(const Line& line, const Position& position, SnakeId id,
                                 const Verdict& verdict)
{
    const Move played = moveMadeFrom(line, position, id);
    if (!played || endingOf(position, line.rules())) {
        return std::nullopt;
    }
    const MoveVerdict& made = verdict.of(*played);
    const MoveVerdict& best = verdict.of(verdict.best);
    const int proofTurns = limitsFor(position, line.rules(), Depth::Deep).proofTurns;
    // A win that is a little slower lies beyond the proofs, and is no mistake.
    const bool missesWin = best.wins() && !made.wins() && best.proof->turns + 4 <= proofTurns;
    const bool hasFailed = line.reply(position.turn + 1, id).status != ReplyStatus::Answered;

    Mistake mistake{.turn = position.turn, .played = *played, .snake = id};
    // Alone, a move can lack a proof only because the trap is too large to search.
    const auto isWayOut = [&](Direction move) {
        return position.living().size() > 1 ||
               Prover(position, line.rules(), id, proofTurns).loses(move) == false;
    };
    if (made.loses() && !best.loses() && isWayOut(verdict.best)) {
        mistake.better = verdict.best;
        mistake.losesIn = made.proof->turns;
    } else if (verdict.isGuess && losesGuess(line, position, id, proofTurns)) {
        mistake.kind = Mistake::Kind::Guess;
        mistake.losesIn = made.proof->turns;
    } else if (missesWin) {
        mistake.kind = Mistake::Kind::MissedWin;
        mistake.better = verdict.best;
        mistake.winsIn = best.proof->turns;
    } else if (!hasFailed) {
        return std::nullopt;
    }
    mistake.kind = hasFailed ? Mistake::Kind::FailedAnswer : mistake.kind;
    return mistake;
}

Review::JudgedTurn judgeTurn(const Line& line, JudgeTurn task, ReviewCache& cache)
{
    const Position position = line.positionAt(task.turn);
    if (validateForBots(position, line.rules())) {
        return {Depth::Deep, Verdicts(position.snakes.size())};
    }
    const auto keyOf = [hash = hashOf(position)](Depth depth) {
        return mix(hash, static_cast<std::uint64_t>(depth));
    };
    const Depth depth = cache.find(keyOf(Depth::Deep)) ? Depth::Deep : task.depth;
    if (!cache.find(keyOf(depth))) {
        cache.add(keyOf(depth),
                  encode(judge(position, line.rules(), limitsFor(position, line.rules(), depth))));
    }
    Review::JudgedTurn judged{depth, decodeVerdicts(*cache.find(keyOf(depth)), position)};
    for (const SnakeId id : depth == Depth::Deep ? position.living() : SnakeIds()) {
        if (const auto mistake = mistakeIn(line, position, id, *judged.verdicts[id])) {
            judged.mistakes.push_back(*mistake);
        }
    }
    return judged;
}

Result<std::optional<Mistake>> mistakeBehind(const Replay& replay, Event death, ReviewCache& cache,
                                             const Progress& progress)
{
    const Line& line = replay.line();
    auto key = static_cast<std::uint64_t>(indexOf(death.snake));
    Position position = line.positionAt(death.turn - turnsOfDecline);
    for (Turn turn = position.turn; turn <= death.turn;
         turn = std::max(turn + 1, death.turn - turnsOfDecline)) {
        line.seek(position, turn);
        key = mix(mix(key, hashOf(position)),
                  static_cast<std::uint64_t>(line.reply(turn, death.snake).status));
    }
    if (!cache.find(key)) {
        const auto mistake = findMistake(replay, death.snake, progress);
        if (!mistake) {
            return mistake.problem();
        }
        cache.add(key, encode(*mistake));
    }
    return decodeDecisiveMistake(*cache.find(key), death.snake);
}

} // namespace

bool isDone(const ReviewTask& task, const Review& review)
{
    if (const auto* id = std::get_if<SnakeId>(&task)) {
        return review.deaths.contains(*id);
    }
    const auto known = review.turns.find(std::get<JudgeTurn>(task).turn);
    return known != review.turns.end() && known->second.depth >= std::get<JudgeTurn>(task).depth;
}

std::vector<ReviewTask> tasksLeft(const Review& review, const Line& line, Turn playhead)
{
    const auto distance = [playhead](Turn turn) { return std::abs(turn - playhead); };
    const std::set<Turn> wanted = turnsToJudge(line, playhead);
    std::vector<Turn> turns(wanted.begin(), wanted.end());
    std::ranges::stable_sort(turns, {}, distance);
    std::vector<Event> deaths = line.eliminations();
    std::ranges::stable_sort(deaths, {}, [&](const Event& death) { return distance(death.turn); });

    std::vector<ReviewTask> tasks;
    const auto add = [&](const ReviewTask& task) {
        if (!isDone(task, review)) {
            tasks.push_back(task);
        }
    };
    for (const Turn turn : turns) {
        add(JudgeTurn{turn, Depth::Quick});
    }
    for (const Event& death : deaths) {
        add(death.snake);
        if (const Mistake* mistake = review.decisiveMistakeOf(death.snake)) {
            add(JudgeTurn{mistake->turn, Depth::Deep});
        }
    }
    for (const Turn turn : turns) {
        add(JudgeTurn{turn, Depth::Deep});
    }
    return tasks;
}

Review perform(const ReviewTask& task, const Replay& replay, ReviewCache& cache,
               const Progress& progress)
{
    Review found;
    if (const auto* id = std::get_if<SnakeId>(&task)) {
        const Event death{replay.line().last().snakes[*id].elimination->turn, *id};
        if (auto mistake = mistakeBehind(replay, death, cache, progress);
            mistake || mistake.problem().kind != Problem::Kind::Cancelled) {
            found.deaths.emplace(*id, Review::ExaminedDeath{death.turn, std::move(mistake)});
        }
    } else {
        found.turns.emplace(std::get<JudgeTurn>(task).turn,
                            judgeTurn(replay.line(), std::get<JudgeTurn>(task), cache));
    }
    return found;
}

std::vector<ReviewTask> tasksToShow(const Review& review, const Line& line, TurnRange shown)
{
    std::vector<ReviewTask> tasks = tasksLeft(review, line, shown.last);
    std::erase_if(tasks, [](const ReviewTask& task) {
        const auto* judging = std::get_if<JudgeTurn>(&task);
        return judging != nullptr && judging->depth == Depth::Quick;
    });
    const int first = line.rowOf(shown.first);
    const int last = line.last().snakes.size() > 1 ? line.rowOf(shown.last) : first;
    for (int row = first; row < last; row += 1 + (last - first) / longGame) {
        if (const JudgeTurn task{line.turnOf(row), Depth::Deep};
            line.rowCount() > longGame && !isDone(task, review)) {
            tasks.emplace_back(task);
        }
    }
    return tasks;
}

Result<Review> reviewOf(const Replay& replay, TurnRange shown, ReviewCache& cache,
                        const Progress& progress)
{
    const std::vector<ReviewTask> tasks = tasksToShow({}, replay.line(), shown);
    Review review;
    std::mutex mutex;
    double done = 0;
    bool goesOn = true;
    const Progress report = [&](double /*share*/) {
        const std::scoped_lock lock(mutex);
        return goesOn =
                   goesOn && reportProgress(progress, done / static_cast<double>(tasks.size()));
    };
    forEachInParallel(static_cast<int>(tasks.size()), [&](int index) {
        Review found = report(0) ? perform(tasks[index], replay, cache, report) : Review();
        const std::scoped_lock lock(mutex);
        review.add(std::move(found));
        ++done;
    });
    return goesOn ? Result(std::move(review)) : Problem::cancelled();
}

JudgeLimits limitsFor(const Position& position, const Rules& rules, Depth depth)
{
    if (position.living().isEmpty()) {
        return {};
    }
    return depth == Depth::Quick
               ? JudgeLimits{4, {.nodes = 1 + usualNodes(position) / 10}}
               : JudgeLimits{proofTurnsFor(position, rules, position.living().front())};
}

Continuation continuationOf(const Position& position, const Rules& rules, SnakeId id,
                            Direction move)
{
    Continuation continuation{
        {}, Prover(position, rules, id, proofTurnsFor(position, rules, id)).prove(move)};
    if (continuation.proof) {
        for (const Moves& moves : continuation.proof->line) {
            continuation.turns.push_back({.moves = moves});
        }
        return continuation;
    }
    constexpr int likelyTurns = 10;
    for (Position next = position;
         !endingOf(next, rules) && std::ssize(continuation.turns) < likelyTurns;) {
        Moves moves;
        for (const SnakeId each : next.living()) {
            moves[each] = each == id && continuation.turns.empty()
                              ? move
                              : findBestMove(next, rules, each, {}).best;
        }
        step(next, rules, moves);
        continuation.turns.push_back({.moves = moves});
    }
    return continuation;
}

} // namespace snakelab
