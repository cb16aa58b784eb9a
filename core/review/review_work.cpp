#include "core/review/review_work.h"

#include "core/base/tasks.h"
#include "core/bots/bot.h"
#include "core/engine/engine.h"
#include "core/review/classifier.h"
#include "core/review/post_mortem.h"

#include <set>

namespace snakelab {

namespace {

constexpr int longGame = 1000;

std::set<Turn> turnsToJudge(const Line& line, Turn playhead)
{

    constexpr int mostFailedAnswers = 200;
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

Review::JudgedTurn judgeTurn(const Line& line, JudgeTurn task, ReviewCache& cache,
                             const Progress& progress)
{
    const Position position = line.positionAt(task.turn);
    const Classifier classifier(line, cache, progress);
    Review::JudgedTurn judged{cache.find(position, Depth::Deep) ? Depth::Deep : task.depth,
                              Verdicts(position.snakes.size())};
    for (const SnakeId id : position.living()) {
        judged.verdicts[id] = classifier.verdictOf(position, id, judged.depth);
        if (const auto mistake =
                judged.depth == Depth::Deep ? classifier.mistakeIn(position, id) : std::nullopt) {
            judged.mistakes.push_back(*mistake);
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
        found.deaths.emplace(
            *id, Review::ExaminedDeath{replay.line().last().snakes[*id].elimination->turn,
                                       findMistake(replay, *id, progress, &cache)});
    } else {
        found.turns.emplace(std::get<JudgeTurn>(task).turn,
                            judgeTurn(replay.line(), std::get<JudgeTurn>(task), cache, progress));
    }
    return reportProgress(progress, 0) ? found : Review();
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
    const bool isDone = forEachInParallel(
        static_cast<int>(tasks.size()), progress, [&](int index, const Progress& mayGoOn) {
            Review found = perform(tasks[index], replay, cache, mayGoOn);
            const std::scoped_lock lock(mutex);
            review.add(std::move(found));
        });
    return isDone ? Result(std::move(review)) : Problem::cancelled();
}

Continuation continuationOf(const Position& position, const Rules& rules, SnakeId id,
                            Direction move)
{
    Engine engine;
    Continuation continuation{{}, (*engine.judge(position, rules))[id]->of(move).proof};
    if (continuation.proof) {
        for (const Moves& moves : continuation.proof->line) {
            continuation.turns.push_back({.moves = moves});
        }
        return continuation;
    }
    constexpr int likelyTurns = 10;
    for (Position next = position;
         !outcomeOf(next, rules) && std::ssize(continuation.turns) < likelyTurns;) {
        Moves moves;
        for (const SnakeId each : next.living()) {
            moves[each] = each == id && continuation.turns.empty()
                              ? move
                              : engine.bestMove(next, rules, each).best;
        }
        step(next, rules, moves);
        continuation.turns.push_back({.moves = moves});
    }
    return continuation;
}

} // namespace snakelab
