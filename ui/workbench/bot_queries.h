#pragma once

#include "core/net/ask.h"
#include "ui/session/active_session.h"
#include "ui/session/job.h"
#include "ui/session/notices.h"
#include "ui/session/view_layer.h"
#include "ui/setup/roster.h"

namespace snakelab {

/// What the roster's chosen snake has said when it was asked again, and how it did in position
/// tests. Its answers belong to the line that is shown, and go when that changes.
class BotQueries : public ViewLayer {
    Q_OBJECT

public:
    BotQueries(ActiveSession& session, Roster& roster, Notices& notices);

    void askPosition(SnakeId you) { ask(you, m_session->turn()); }
    void askWholeGame(SnakeId you) { ask(you, std::nullopt); }
    Job& job() { return m_asking; }

    /// The player that it stood in for.
    SnakeId you() const { return m_you; }
    /// The answers, in the order of their turns.
    const std::vector<QueryResult>& answers() const { return m_answers; }
    /// Returns the answer for the turn under the playhead, or null.
    const QueryResult* answerAtPlayhead() const;

    /// Arrows from the snake's head: the recorded move, and the one that it gave when asked again.
    std::vector<Marking> markings(const Theme& theme) const override;
    QString turnHint() const override;
    /// The turns on which the answer differs from the recording.
    std::span<const Event> timelineMarks() const override { return m_differences; }

    void runTests(const QString& folder);
    /// Opens a test's position, with arrows for the moves that it accepts and for the answer.
    void showTest(const TestResult& test, const QString& title);
    Job& testJob() { return m_testing; }
    const std::vector<TestResult>& testResults() const { return m_testResults; }

signals:

    void testsFinished();

private:
    void ask(SnakeId you, std::optional<Turn> turn);
    void take(std::vector<QueryResult> answers);
    std::optional<QueryTarget> queryTarget() const;
    void takeTestResults(std::vector<TestResult> results);
    bool isAtShownTest() const;

    ActiveSession& m_session;
    Roster& m_roster;
    Notices& m_notices;
    SeatSpec m_asked;
    SnakeId m_you{};
    std::vector<QueryResult> m_answers;
    std::vector<Event> m_differences;
    std::vector<TestResult> m_testResults;
    /// The test whose position is open.
    std::optional<TestResult> m_shownTest;
    Job m_asking;
    Job m_testing;
};

} // namespace snakelab
