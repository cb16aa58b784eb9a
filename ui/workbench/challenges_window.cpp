#include "ui/workbench/challenges_window.h"

#include "core/arena/arena_reports.h"
#include "core/net/http_seat.h"
#include "core/platform/translation.h"
#include "ui/setup/seat_box.h"
#include "ui/widgets/parts.h"

#include <QPushButton>

namespace snakelab {

ChallengesWindow::ChallengesWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces,
                                   Roster& roster, Notices& notices)
    : ResultsWindow(parent, session, workspaces, notices, tr("Challenges")), m_roster(roster)
{
    const Roster::Entry* chosen = roster.chosen();
    auto* seat = new SeatBox({}, &roster, chosen != nullptr ? chosen->seat : BotKind::Hungry);
    QPushButton* run = pushButton("runChallenges", tr("Run"), [this, seat] {
        m_candidate = defaultPlayer({}, seat->seat());
        m_candidate.name = m_candidate.seat.storedName();
        if (const Roster::Entry* entry = m_roster.find(m_candidate.seat)) {
            m_candidate = entry->seated(m_candidate);
        }
        showRows({});
        m_results.clear();
        SnakePool::common()->retireAll();
        runNext();
    });
    setRole(run, "primary");
    addControls({seat, run, nullptr});
    showResults();
}

void ChallengesWindow::runNext()
{
    showResults();
    if (m_results.size() == challenges().size()) {
        return;
    }
    const Challenge& challenge = challenges()[m_results.size()];
    const ArenaPlan plan{.setup = {.players = {m_candidate}},
                         .serverSeats = httpSeats(m_roster.timeoutOverride())};
    m_job.start(
        translated(challenge.title),
        [&challenge, plan](const Progress& progress) {
            const auto problem = awaitCommand(plan.setup.players.front().seat, progress);
            return problem ? *problem : runChallenge(challenge, plan, progress);
        },
        [this](Result<ChallengeResult> result) {
            if (result) {
                m_results.push_back(std::move(*result));
                m_job.wasStopped() ? showResults() : runNext();
            } else {
                m_summary->setText(describeWithOutput(result.problem()));
            }
        });
}

void ChallengesWindow::showResults()
{
    std::vector<std::vector<Text>> rows{
        {Text::tr("Challenge"), Text::tr("Result"), Text::tr("Good games")}};
    for (const Challenge& challenge : challenges()) {
        const std::size_t index = rows.size() - 1;
        rows.push_back({challenge.title});
        if (index < m_results.size()) {
            rows.back().push_back(m_results[index].isPassed() ? Text::tr("✓ passed")
                                                              : Text::tr("✗ failed"));
            rows.back().push_back(describe(m_results[index]));
        }
    }
    showRows(rows);
    m_summary->setText(m_results.empty()
                           ? tr("Each challenge is the same seeded games every time.")
                           : tr("Challenges passed: %1 of %2.")
                                 .arg(std::ranges::count_if(m_results, &ChallengeResult::isPassed))
                                 .arg(challenges().size()));
}

Losses ChallengesWindow::lossesOf(std::size_t row) const
{
    const QString task = translated(challenges()[row].task);
    return row < m_results.size()
               ? lossesInArena(task, m_results[row].arena, 0, m_results[row].failures)
               : Losses{task};
}

} // namespace snakelab
