#include "core/review/review_work.h"

#include "core/base/tasks.h"
#include "core/engine/engine.h"
#include "core/engine/replies.h"
#include "core/review/classifier.h"
#include "core/review/post_mortem.h"

#include <set>

namespace snakelab {

namespace {

constexpr int longGame = 1000;
constexpr int mostFailedAnswers = 200;

/// Returns the turns of the positions in which the first answers failed.
std::vector<Turn> turnsOfFailedAnswers(const Line& line)
{
    std::vector<Turn> turns;
    for (int index = 0; index < std::min(line.failedAnswers().size(), mostFailedAnswers); ++index) {
        turns.push_back(line.failedAnswers()[index].turn - 1);
    }
    return turns;
}

std::set<Turn> turnsToJudge(const Line& line, Turn playhead)
{

    const bool isAlone = line.last().snakes.size() == 1;
    const int inCompany = line.rowCount() > longGame ? 100 : longGame;
    const int reach = isAlone ? 3 : inCompany;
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
        for (const Event& death : lossesIn(line)) {
            add(death.turn, reach, 0);
        }
        for (const Turn turn : turnsOfFailedAnswers(line)) {
            add(turn, 0, 0);
        }
    }
    return turns;
}

Review::JudgedTurn judgeTurn(const Line& line, JudgeTurn task, ReviewCache& cache,
                             const Progress& progress)
{
    const Position position = line.positionAt(task.turn);
    const Classifier classifier(line, cache, progress);
    Review::JudgedTurn judged{cache.find(position, Depth::Deep) ? Depth::Deep : task.depth,
                              Verdicts(position.snakes.size())};
    for (const SnakeId id : position.living()) {
        judged.verdicts[id] = classifier.verdictOf(position, id, judged.depth);
        const Move played = choiceIn(line, position, id);
        if (judged.depth != Depth::Deep || !played || !judged.verdicts[id]) {
            continue;
        }
        if (const auto mistake = classifier.mistakeIn(position, id)) {
            judged.mistakes.push_back(*mistake);
        }
        if (const Choices safe = safeMoves(position, line.rules(), id);
            position.living().size() > 1 && safe.size() > (safe.contains(*played) ? 1 : 0)) {
            judged.costs.emplace_back(id, judged.verdicts[id]->costOf(*played));
        }
    }
    return judged;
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
    std::vector<Event> deaths = lossesIn(line);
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
        found.deaths.emplace(*id,
                             Review::ExaminedDeath{lossOf(replay.line(), *id)->turn,
                                                   findMistake(replay, *id, progress, &cache)});
    } else {
        found.turns.emplace(std::get<JudgeTurn>(task).turn,
                            judgeTurn(replay.line(), std::get<JudgeTurn>(task), cache, progress));
    }
    return reportProgress(progress, 0) ? found : Review();
}

std::vector<ReviewTask> tasksToShow(const Review& review, const Line& line, TurnRange shown)
{
    std::vector<ReviewTask> tasks;
    const int first = line.rowOf(shown.first);
    const int last = line.rowOf(shown.last);
    const int stride = 1 + (last - first) / longGame;
    for (int row = last; row >= (line.last().snakes.size() > 1 ? first : std::max(first, last - 3));
         row -= stride) {
        tasks.emplace_back(JudgeTurn{line.turnOf(row), Depth::Deep});
    }
    for (const Turn turn : turnsOfFailedAnswers(line)) {
        if (shown.contains(turn)) {
            tasks.emplace_back(JudgeTurn{turn, Depth::Deep});
        }
    }
    // The losses come last, since they use the verdicts of the turns before them.
    for (const auto& [turn, id] : lossesIn(line)) {
        if (turn >= shown.first && turn - turnsToBlame(line, id) <= shown.last) {
            tasks.emplace_back(id);
        }
    }
    std::erase_if(tasks, [&](const ReviewTask& task) { return isDone(task, review); });
    return tasks;
}

Result<Review> reviewOf(const Replay& replay, TurnRange shown, ReviewCache& cache,
                        const Progress& progress)
{
    const std::vector<ReviewTask> tasks = tasksToShow({}, replay.line(), shown);
    Review review;
    std::mutex mutex;
    const bool isDone = forEachInParallel(
        static_cast<int>(tasks.size()), progress, [&](int index, const Progress& mayGoOn) {
            Review found = perform(tasks[index], replay, cache, mayGoOn);
            const std::scoped_lock lock(mutex);
            review.add(std::move(found));
        });
    return isDone ? Result(std::move(review)) : Problem::cancelled();
}

Continuation continuationOf(const Position& position, const Rules& rules, SnakeId id,
                            Direction move, const Progress& progress)
{
    const auto verdicts = Engine().judge(position, rules, progress);
    if (!verdicts) {
        return {};
    }
    Continuation continuation{{}, (*verdicts)[id]->of(move).proof};
    // Among several rivals a proof lets them play together, which they would not do.
    if (continuation.proof &&
        (position.living().size() <= 2 || continuation.proof->result == Proof::Result::Wins)) {
        for (const Moves& moves : continuation.proof->line) {
            continuation.turns.push_back({.moves = moves});
        }
        return continuation;
    }
    constexpr int likelyTurns = 15;
    for (Position next = position; !outcomeOf(next, rules) && next.snakes[id].isAlive() &&
                                   std::ssize(continuation.turns) < likelyTurns &&
                                   reportProgress(progress, 0);) {
        Moves moves;
        moves[id] = continuation.turns.empty() ? Move(move) : Move();
        moves = withEngineReplies(next, rules, moves);
        step(next, rules, moves);
        continuation.turns.push_back({.moves = moves});
    }
    continuation.proof.reset();
    return continuation;
}

} // namespace snakelab
