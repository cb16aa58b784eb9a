#include "ui/workbench/bot_queries.h"

#include "core/battlesnake/snake_api.h"
#include "core/net/ask_reports.h"
#include "core/net/test_history.h"
#include "core/platform/translation.h"

namespace snakelab {

BotQueries::BotQueries(ActiveSession& session, Roster& roster, Notices& notices)
    : m_session(session), m_roster(roster), m_notices(notices)
{
    const auto forget = [this] {
        m_asking.cancel();
        emit changed();
    };
    session.onChange(this, forget, Change::TurnsReplaced);
}

std::vector<Marking> BotQueries::markings(const Theme& theme) const
{
    std::vector<Marking> arrows;
    if (const QueryResult* query = answerAtPlayhead()) {
        const Cell head = m_session->position().snakes[shown().you].body.head();
        if (query->recorded) {
            arrows.push_back(
                {Marking::Style::HollowArrow, theme.text, {head}, {}, *query->recorded});
        }
        if (query->answer.move) {
            arrows.push_back(
                {Marking::Style::Arrow, theme.accent, {head}, {}, *query->answer.move});
        }
    } else if (isAtShownTest()) {
        const Cell head = m_session->position().snakes[shown().you].body.head();
        for (const Direction move : shown().test->expected) {
            arrows.push_back({Marking::Style::HollowArrow, theme.better, {head}, {}, move});
        }
        if (const Move move = shown().test->answer.move) {
            arrows.push_back({Marking::Style::Arrow,
                              shown().test->passes() ? theme.better : theme.danger,
                              {head},
                              {},
                              *move});
        }
    }
    return arrows;
}

QString BotQueries::turnHint() const
{
    const QueryResult* query = answerAtPlayhead();
    if (query == nullptr) {
        return isAtShownTest() ? tr("The snake’s answer: %1. The test accepts the hollow arrows.")
                                     .arg(translated(describe(*shown().test)))
                               : QString();
    }
    return (query->answer.move ? tr("Asked again: %1. The filled arrow is the answer.")
                               : tr("Asked again: %1."))
        .arg(translated(describe(*query)));
}

std::optional<QueryTarget> BotQueries::queryTarget() const
{
    if (const Roster::Entry* snake = m_roster.chosen()) {
        return QueryTarget{snake->seat, {}, m_roster.timeoutOverride()};
    }
    m_notices.note(tr("Add your snake to the roster first."));
    return std::nullopt;
}

void BotQueries::ask(SnakeId you, std::optional<Turn> turn)
{
    const auto snake = queryTarget();
    if (!snake) {
        return;
    }
    m_asking.start(
        tr("Asking %1").arg(m_roster.chosen()->title()),
        [snake, replay = m_session->replay(), you, turn](const Progress& progress) mutable {
            return askAgain(*snake, std::move(replay), you, turn, progress);
        },
        [this, you, turn, server = snake->server,
         name = m_roster.chosen()->title()](Result<std::vector<QueryResult>> answers) {
            if (!answers) {
                m_notices.note(describeWithOutput(answers.problem()));
                return;
            }
            for (const QueryResult& query : *answers) {
                shown().replies[{query.turn, you}][name] = query.answer;
            }
            emit answered(name);
            // One turn asked anew keeps the marks of the others, while it is the same question.
            if (turn && you == shown().you && server == shown().asked) {
                std::ranges::copy_if(shown().answers, std::back_inserter(*answers),
                                     [&](const QueryResult& old) { return old.turn != turn; });
                std::ranges::sort(*answers, {}, &QueryResult::turn);
            }
            shown().you = you;
            shown().asked = server;
            take(std::move(*answers));
        });
}

void BotQueries::take(std::vector<QueryResult> answers)
{
    shown().answers = std::move(answers);
    shown().differences.clear();
    for (const QueryResult& query : shown().answers) {
        if (query.differs()) {
            shown().differences.push_back({query.turn, shown().you});
        }
    }
    emit changed();
}

const QueryResult* BotQueries::answerAtPlayhead() const
{
    const auto found =
        std::ranges::lower_bound(shown().answers, m_session->turn(), {}, &QueryResult::turn);
    return found != shown().answers.end() && found->turn == m_session->turn() ? &*found : nullptr;
}

void BotQueries::runTests(const QString& folder)
{
    if (const auto snake = queryTarget()) {
        m_testing.start(
            tr("Asking %1").arg(m_roster.chosen()->title()),
            [snake, folder](const Progress& progress) {
                return runPositionTests(*snake, {folder}, progress);
            },
            [this](Result<std::vector<TestResult>> results) {
                if (!results) {
                    m_notices.note(describeWithOutput(results.problem()));
                }
                takeTestResults(results ? std::move(*results) : std::vector<TestResult>());
            });
    }
}

void BotQueries::takeTestResults(std::vector<TestResult> results)
{
    markChanges(results, historyOf(m_testResults));
    m_testResults = std::move(results);
    for (const TestResult& result : m_testResults) {
        if (shown().test && result.request == shown().test->request) {
            shown().test = result;
            shown().replies[{m_session->line().firstTurn(), shown().you}][tr("The test’s answer")] =
                result.answer;
            take({});
        }
    }
    emit testsFinished();
}

void BotQueries::showTest(const TestResult& test, const QString& title)
{
    auto request = test.problem ? *test.problem : readMoveRequest(test.request);
    if (!request) {
        m_notices.error(describe(test.path, request.problem()));
        return;
    }
    m_session.open(request->replay, title, request->replay.line().firstTurn(),
                   GameSession::Role::Test);
    m_session->selectSnake(request->you);
    shown().you = request->you;
    shown().test = test;
    shown().replies[{m_session->turn(), request->you}][tr("The test’s answer")] = test.answer;
    emit changed();
}

bool BotQueries::isAtShownTest() const
{
    return shown().test && m_session->turn() == m_session->line().firstTurn() &&
           m_session->position().snakes[shown().you].isAlive();
}

} // namespace snakelab
