#include "core/net/ask.h"

#include "core/base/parallel.h"
#include "core/battlesnake/export.h"
#include "core/battlesnake/position_tests.h"
#include "core/engine/judge.h"
#include "core/json/limits.h"
#include "core/match/match.h"
#include "core/net/http_seat.h"
#include "core/platform/files.h"
#include "core/platform/waiting.h"
#include "core/replay/recorded_moves.h"

#include <QDeadlineTimer>

#include <set>

namespace snakelab {

namespace {

/// A client whose calls wait. After a cancel they return at once, and only `/end` is still sent.
class BlockingClient {
public:
    BlockingClient(const QueryTarget& snake, const Progress& progress)
        : m_client(snake.server, snake.timeoutOverride), m_progress(progress)
    {
    }

    void start(const std::string& request, std::chrono::milliseconds timeout)
    {
        m_timeout = timeout;
        m_client.start(request, m_timeout);
        wait();
    }

    Answer move(const std::string& request, double done)
    {
        m_done = done;
        m_isCancelled = m_isCancelled || !reportProgress(m_progress, done);
        if (!m_isCancelled) {
            m_client.move(request, m_timeout, [this](const Answer& given) { m_answer = given; });
            wait();
        }
        return m_answer;
    }

    void end(const std::string& request)
    {
        m_client.end(request, m_timeout);
        const QDeadlineTimer farewell(std::chrono::milliseconds(300));
        waitFor([this] { return !m_client.isBusy(); },
                [&] { return !farewell.hasExpired() || reportProgress(m_progress, m_done); });
    }

    bool isCancelled() const { return m_isCancelled; }

private:
    void wait()
    {
        m_isCancelled = !waitFor([this] { return !m_client.isBusy(); },
                                 [this] { return reportProgress(m_progress, m_done); });
    }

    SnakeClient m_client;
    const Progress& m_progress;
    std::chrono::milliseconds m_timeout{};
    Answer m_answer;
    double m_done = 0;
    bool m_isCancelled = false;
};

std::vector<Turn> turnsToMoveOn(const Replay& replay, SnakeId you)
{
    const Line& line = replay.line();
    const auto& out = line.last().snakes[you].elimination;
    // The last turn of a game that is over asks for no move.
    const Turn end =
        out ? out->turn : line.lastTurn() + (endingOf(line.last(), line.rules()) ? 0 : 1);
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
        static_cast<int>(differences.size()), progress, [&](int index, const Progress&) {
            const auto& [query, position] = differences[index];
            const Verdict verdict =
                *judge(position, replay.rules(),
                       {6, {.nodes = usualNodes(position) / position.living().size()}})[you];
            query->chances = {verdict.of(*query->recorded).chance,
                              verdict.of(*query->answer.move).chance};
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
    BlockingClient client(snake, progress);
    client.start(sentRequestFor(replay, position, you), replay.info.timeout);
    std::vector<QueryResult> answers;
    for (std::size_t i = 0; i < turns.size() && !client.isCancelled(); ++i) {
        line.seek(position, turns[i]);
        if (position.snakes[you].isAlive()) {
            answers.push_back(
                {position.turn, recordedMoveFrom(replay, position, you),
                 line.reply(position.turn + 1, you).status,
                 client.move(sentRequestFor(replay, position, you),
                             static_cast<double>(i) / static_cast<double>(2 * turns.size()))});
        }
    }
    client.end(sentRequestFor(replay, turn ? position : line.last(), you));
    if (client.isCancelled() || !weighDifferences(replay, you, answers, [&](double done) {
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
    BlockingClient client(snake, progress);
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
            client.start(test.request, snake.timeout.value_or(test.timeout));
            results.push_back({files[index].text(), tests->size() > 1 ? ++number : 0, std::nullopt,
                               test.expected,
                               client.move(test.request, static_cast<double>(index) /
                                                             static_cast<double>(files.size())),
                               test.request});
            client.end(test.request);
            if (client.isCancelled()) {
                return Problem::cancelled();
            }
        }
    }
    return results;
}

} // namespace snakelab
