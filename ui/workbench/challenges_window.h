#pragma once

#include "core/arena/challenges.h"
#include "ui/session/active_session.h"
#include "ui/session/notices.h"
#include "ui/session/workspaces.h"
#include "ui/setup/roster.h"
#include "ui/workbench/results_window.h"

namespace snakelab {

/// Takes one snake through the challenges, easiest first.
class ChallengesWindow : public ResultsWindow {
    Q_OBJECT

public:
    ChallengesWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces,
                     Roster& roster, Notices& notices);

private:
    Losses lossesOf(std::size_t row) const override;
    void runNext();
    void showResults();

    Roster& m_roster;
    Player m_candidate;
    std::deque<ChallengeResult> m_results;
};

} // namespace snakelab
