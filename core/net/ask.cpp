#include "core/net/ask.h"

#include "core/base/tasks.h"
#include "core/battlesnake/export.h"
#include "core/battlesnake/position_tests.h"
#include "core/engine/engine.h"
#include "core/json/limits.h"
#include "core/match/match.h"
#include "core/net/http_seat.h"
#include "core/platform/files.h"
#include "core/replay/recorded_moves.h"

#include <QDeadlineTimer>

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

} // namespace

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
            answers.push_back(
                {position.turn, recordedMoveFrom(replay, position, you),
                 line.reply(position.turn + 1, you).status,
                 client.move(sentRequestFor(replay, position, you), timeout, calling)});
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
    if (auto problem = awaitCommand(snake.server, progress)) {
        return std::move(*problem);
    }
    SnakeClient client(snake.server, snake.timeoutOverride);
    std::vector<TestResult> results;
    for (std::size_t index = 0; index < files.size(); ++index) {
        auto bytes = readFile(files[index], Limits().bytes);
        const auto tests = bytes ? readPositionTests(std::move(*bytes)) : bytes.problem();
        if (!tests) {
            results.push_back({files[index].text(), 0, tests.problem()});
            continue;
        }
        int number = 0;
        for (const PositionTest& test : *tests) {
            const std::chrono::milliseconds timeout = snake.timeout.value_or(test.timeout);
            const Progress calling = stayingAt(progress, index, files.size());
            client.start(test.request, timeout, calling);
            results.push_back({files[index].text(), tests->size() > 1 ? ++number : 0, std::nullopt,
                               test.expected, client.move(test.request, timeout, calling),
                               test.request});
            client.end(test.request, timeout, calling);
            if (!calling(0)) {
                return Problem::cancelled();
            }
        }
    }
    return results;
}

} // namespace snakelab
