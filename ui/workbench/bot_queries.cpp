#include "ui/workbench/bot_queries.h"

#include "core/net/ask_reports.h"
#include "core/platform/translation.h"

namespace snakelab {

BotQueries::BotQueries(ActiveSession& session, Roster& roster, Notices& notices)
    : m_session(session), m_roster(roster), m_notices(notices)
{
    const auto forget = [this] {
        m_asking.cancel();
        take({});
    };
    session.onChange(this, forget, Change::TurnsReplaced);
}

std::vector<Marking> BotQueries::markings(const Theme& theme) const
{
    std::vector<Marking> arrows;
    if (const QueryResult* query = answerAtPlayhead()) {
        const Cell head = m_session->position().snakes[m_you].body.head();
        if (query->recorded) {
            arrows.push_back(
                {Marking::Style::HollowArrow, theme.text, {head}, {}, *query->recorded});
        }
        if (query->answer.move) {
            arrows.push_back(
                {Marking::Style::Arrow, theme.accent, {head}, {}, *query->answer.move});
        }
    }
    return arrows;
}

QString BotQueries::turnHint() const
{
    const QueryResult* query = answerAtPlayhead();
    if (query == nullptr) {
        return {};
    }
    return (query->answer.move ? tr("Asked again: %1. The filled arrow is the answer.")
                               : tr("Asked again: %1."))
        .arg(translated(describe(*query)));
}

std::optional<QueryTarget> BotQueries::queryTarget() const
{
    if (const Roster::Entry* snake = m_roster.chosen()) {
        return QueryTarget{snake->url, {}, m_roster.timeoutOverride()};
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
        [this, you, turn, url = snake->url](Result<std::vector<QueryResult>> answers) {
            if (!answers) {
                m_notices.note(translated(answers.problem().cause));
                return;
            }
            // One turn asked anew keeps the marks of the others, while it is the same question.
            if (turn && you == m_you && url == m_askedUrl) {
                std::ranges::copy_if(m_answers, std::back_inserter(*answers),
                                     [&](const QueryResult& old) { return old.turn != turn; });
                std::ranges::sort(*answers, {}, &QueryResult::turn);
            }
            m_you = you;
            m_askedUrl = url;
            take(std::move(*answers));
        });
}

void BotQueries::take(std::vector<QueryResult> answers)
{
    m_answers = std::move(answers);
    m_differences.clear();
    for (const QueryResult& query : m_answers) {
        if (query.differs()) {
            m_differences.push_back({query.turn, m_you});
        }
    }
    emit changed();
}

const QueryResult* BotQueries::answerAtPlayhead() const
{
    const auto found =
        std::ranges::lower_bound(m_answers, m_session->turn(), {}, &QueryResult::turn);
    return found != m_answers.end() && found->turn == m_session->turn() ? &*found : nullptr;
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
                    m_notices.note(translated(results.problem().cause));
                }
                m_testResults = results ? std::move(*results) : std::vector<TestResult>();
                emit testsFinished();
            });
    }
}

} // namespace snakelab
