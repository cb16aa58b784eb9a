#pragma once

#include "core/net/ask.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/document/notices.h"
#include "ui/document/roster.h"

namespace snakelab {

/// What the roster's chosen snake has said when it was asked again, and how it did in position
/// tests. Its answers belong to the line that is shown, and go when that changes.
class Questioning : public QObject {
    Q_OBJECT

public:
    Questioning(Document& document, Roster& roster, Notices& notices);

    void askPosition(SnakeId you) { ask(you, m_document.turn()); }
    void askWholeGame(SnakeId you) { ask(you, std::nullopt); }
    Job& job() { return m_asking; }

    /// The player that it stood in for.
    SnakeId you() const { return m_you; }
    /// In the order of their turns.
    const std::vector<SecondOpinion>& opinions() const { return m_opinions; }
    /// For the turn under the playhead, or null.
    const SecondOpinion* opinionHere() const;
    const std::vector<Event>& differences() const { return m_differences; }

    void runTests(const QString& folder);
    Job& testJob() { return m_testing; }
    const std::vector<TestResult>& testResults() const { return m_testResults; }

signals:
    void opinionsChanged();
    void testsFinished();

private:
    void ask(SnakeId you, std::optional<Turn> turn);
    void take(std::vector<SecondOpinion> opinions);
    std::optional<Respondent> respondent() const;

    Document& m_document;
    Roster& m_roster;
    Notices& m_notices;
    std::string m_askedUrl;
    SnakeId m_you{};
    std::vector<SecondOpinion> m_opinions;
    std::vector<Event> m_differences;
    std::vector<TestResult> m_testResults;
    Job m_asking;
    Job m_testing;
};

} // namespace snakelab
