#include "core/net/ask.h"

#include "core/base/tasks.h"
#include "core/battlesnake/export.h"
#include "core/battlesnake/position_tests.h"
#include "core/engine/engine.h"
#include "core/json/limits.h"
#include "core/match/bot_factory.h"
#include "core/match/match.h"
#include "core/net/http_seat.h"
#include "core/platform/files.h"
#include "core/replay/recorded_moves.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <set>

namespace snakelab {

namespace {

/// Returns a `Progress` for one call, which keeps the whole job's at `done`.
Progress stayingAt(const Progress& progress, std::size_t done, std::size_t all)
{
    return [&progress, share = static_cast<double>(done) / static_cast<double>(all)](double) {
        return reportProgress(progress, share);
    };
}

std::vector<Turn> turnsToMoveOn(const Replay& replay, SnakeId you)
{
    const Line& line = replay.line();
    const auto& out = line.last().snakes[you].elimination;
    // The last turn of a game that is over asks for no move.
    const Turn end =
        out ? out->turn : line.lastTurn() + (outcomeOf(line.last(), line.rules()) ? 0 : 1);
    std::vector<Turn> turns;
    for (int row = 0; row < line.rowCount() && line.turnOf(row) < end; ++row) {
        turns.push_back(line.turnOf(row));
    }
    return turns;
}

/// Returns false if it was cancelled.
bool weighDifferences(const Replay& replay, SnakeId you, std::vector<QueryResult>& answers,
                      const Progress& progress)
{
    std::vector<std::pair<QueryResult*, Position>> differences;
    for (QueryResult& query : answers) {
        if (query.differs() && query.answer.move) {
            if (Position position = replay.line().positionAt(query.turn);
                !validateForEngine(replay, position) && goesOn(position, replay.rules())) {
                differences.emplace_back(&query, std::move(position));
            }
        }
    }
    return forEachInParallel(
        static_cast<int>(differences.size()), progress, [&](int index, const Progress& mayGoOn) {
            const auto& [query, position] = differences[index];
            if (const auto verdicts = Engine().judge(position, replay.rules(), mayGoOn)) {
                const Verdict& verdict = *(*verdicts)[you];
                query->chances = {verdict.of(*query->recorded).chance,
                                  verdict.of(*query->answer.move).chance};
            }
        });
}

Answer answerOfBot(BotKind bot, const SearchLimits& limits, const std::string& body)
{
    const auto request = readMoveRequest(body);
    if (!request || validateForBots(request->replay.line().first(), request->replay.rules())) {
        return {{}, {.status = ReplyStatus::Failed, .detail = "the position is broken"}};
    }
    const Replay& replay = request->replay;
    QElapsedTimer clock;
    clock.start();
    const Direction move =
        makeBot(bot, limits)
            ->choose({replay.line().first(), replay.rules(), request->you, replay.info.seed});
    return {move, {.latency = std::chrono::milliseconds(clock.elapsed())}};
}

} // namespace

Result<std::vector<Answer>> answersTo(const QueryTarget& snake, std::span<const PositionTest> tests,
                                      const Progress& progress)
{
    std::vector<Answer> answers(tests.size());
    if (const auto* bot = std::get_if<BotKind>(&snake.server.kind())) {
        const bool isDone = forEachInParallel(
            static_cast<int>(tests.size()), progress, [&](int index, const Progress&) {
                answers[index] = answerOfBot(*bot, snake.championLimits, tests[index].request);
            });
        return isDone ? Result(std::move(answers)) : Problem::cancelled();
    }
    if (auto problem = awaitCommand(snake.server, progress)) {
        return std::move(*problem);
    }
    SnakeClient client(snake.server, snake.timeoutOverride);
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const std::string& request = tests[index].request;
        const std::chrono::milliseconds timeout = snake.timeout.value_or(tests[index].timeout);
        const Progress calling = stayingAt(progress, index, tests.size());
        client.start(request, timeout, calling);
        answers[index] = client.move(request, timeout, calling);
        client.end(request, timeout, calling);
        if (!calling(0)) {
            return Problem::cancelled();
        }
    }
    return answers;
}

Result<std::vector<QueryResult>> askAgain(const QueryTarget& snake, Replay replay, SnakeId you,
                                          std::optional<Turn> turn, const Progress& progress)
{
    const Line& line = replay.line();
    const std::vector<Turn> turns = turn ? std::vector{*turn} : turnsToMoveOn(replay, you);
    Position position = line.positionAt(turns.empty() ? line.lastTurn() : turns.front());
    if (turns.empty() || (turn && !position.snakes[you].isAlive())) {
        return Problem{Text::tr("%1 has no move to make on turn %2")
                           .arg(replay.nameOf(you))
                           .arg(position.turn)};
    }
    if (auto problem = validateForServers(position, line.rules())) {
        return std::move(*problem);
    }
    if (auto problem = awaitCommand(snake.server, progress)) {
        return std::move(*problem);
    }
    replay.info.timeout = snake.timeout.value_or(replay.info.timeout);
    const std::chrono::milliseconds timeout = replay.info.timeout;
    SnakeClient client(snake.server, snake.timeoutOverride);
    Progress calling = stayingAt(progress, 0, 1);
    client.start(sentRequestFor(replay, position, you), timeout, calling);
    std::vector<QueryResult> answers;
    for (std::size_t i = 0; i < turns.size() && calling(0); ++i) {
        calling = stayingAt(progress, i, 2 * turns.size());
        line.seek(position, turns[i]);
        if (position.snakes[you].isAlive()) {
            answers.push_back({position.turn, recordedMoveFrom(replay, position, you),
                               line.reply(position.turn + 1, you).status,
                               client.move(sentRequestFor(replay, position, you), timeout, calling,
                                           replay.info.dialect)});
        }
    }
    client.end(sentRequestFor(replay, turn ? position : line.last(), you), timeout, calling);
    if (!calling(0) || !weighDifferences(replay, you, answers, [&](double done) {
            return reportProgress(progress, (1 + done) / 2);
        })) {
        return Problem::cancelled();
    }
    return answers;
}

std::vector<QueryResult> rankByCost(std::span<const QueryResult> answers)
{
    std::vector<QueryResult> ranked;
    std::ranges::copy_if(answers, std::back_inserter(ranked), &QueryResult::differs);
    std::ranges::stable_sort(ranked, std::greater(), [](const QueryResult& query) {
        return std::pair(!query.answer.move, query.cost().value_or(0));
    });
    return ranked;
}

Result<std::vector<TestResult>> runPositionTests(const QueryTarget& snake,
                                                 const std::vector<FilePath>& paths,
                                                 const Progress& progress)
{
    const std::vector<FilePath> files = filesIn(paths, {".json"});
    if (files.empty()) {
        QStringList names;
        std::ranges::transform(paths, std::back_inserter(names), &FilePath::text);
        return Problem{
            Text::tr("there is no .json file in %1").arg(names.join(", ").toStdString())};
    }
    std::vector<TestResult> results;
    std::vector<PositionTest> all;
    for (const FilePath& file : files) {
        auto bytes = readFile(file, Limits().bytes);
        const auto tests = bytes ? readPositionTests(std::move(*bytes)) : bytes.problem();
        if (!tests) {
            results.push_back({file.text(), 0, tests.problem()});
            continue;
        }
        for (int number = 0; const PositionTest& test : *tests) {
            results.push_back({file.text(),
                               tests->size() > 1 ? ++number : 0,
                               std::nullopt,
                               test.expected,
                               {},
                               test.request});
            all.push_back(test);
        }
    }
    auto answers = answersTo(snake, all, progress);
    if (!answers) {
        return answers.problem();
    }
    for (auto answer = answers->begin(); TestResult & result : results) {
        if (!result.problem) {
            result.answer = std::move(*answer++);
        }
    }
    return results;
}

} // namespace snakelab
