#pragma once

#include "core/net/ask.h"
#include "ui/session/active_session.h"
#include "ui/session/job.h"
#include "ui/session/notices.h"
#include "ui/session/view_layer.h"
#include "ui/setup/roster.h"

namespace snakelab {

/// What a snake has answered about one open game. It belongs to the line that is shown, and goes
/// when that changes.
struct BotAnswers : SessionPart {
    void follow(const Change& change) override
    {
        if (change.has(Change::TurnsReplaced)) {
            *this = {};
        }
    }

    SeatSpec asked;
    SnakeId you{};
    std::vector<QueryResult> answers;
    std::vector<Event> differences;
    /// Every answer by its turn and player, and by the name of the snake that gave it. With these,
    /// two
    /// versions can be compared on one position.
    std::map<std::pair<Turn, SnakeId>, std::map<QString, Answer>> replies;

    /// The test whose position this game is.
    std::optional<TestResult> test;
};

/// Asks the roster's chosen snake about the shown game, and runs position tests on it.
class BotQueries : public ViewLayer {
    Q_OBJECT

public:
    BotQueries(ActiveSession& session, Roster& roster, Notices& notices);

    void askPosition(SnakeId you) { ask(you, m_session->turn()); }
    void askWholeGame(SnakeId you) { ask(you, std::nullopt); }
    Job& job() { return m_asking; }

    /// The player that it stood in for.
    SnakeId you() const { return shown().you; }
    /// The answers, in the order of their turns.
    const std::vector<QueryResult>& answers() const { return shown().answers; }
    /// Returns the answer for the turn under the playhead, or null.
    const QueryResult* answerAtPlayhead() const;

    /// Arrows from the snake's head: the recorded move, and the one that it gave when asked again.
    std::vector<Marking> markings(const Theme& theme) const override;
    QString turnHint() const override;
    /// The turns on which the answer differs from the recording.
    std::span<const Event> timelineMarks() const override { return shown().differences; }

    void runTests(const QString& folder);
    /// Opens a test's position, with arrows for the moves that it accepts and for the answer.
    void showTest(const TestResult& test, const QString& title);
    Job& testJob() { return m_testing; }
    const std::vector<TestResult>& testResults() const { return m_testResults; }

signals:
    /// New answers have come from the snake with this name.
    void answered(const QString& name);
    void testsFinished();

private:
    BotAnswers& shown() const { return m_session->part<BotAnswers>(); }
    void ask(SnakeId you, std::optional<Turn> turn);
    void take(std::vector<QueryResult> answers);
    std::optional<QueryTarget> queryTarget() const;
    void takeTestResults(std::vector<TestResult> results);
    bool isAtShownTest() const;

    ActiveSession& m_session;
    Roster& m_roster;
    Notices& m_notices;

    std::vector<TestResult> m_testResults;
    Job m_asking;
    Job m_testing;
};

} // namespace snakelab
