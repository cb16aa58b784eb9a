#pragma once

#include "ui/session/active_session.h"
#include "ui/session/notices.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"
#include "ui/workbench/results_window.h"

namespace snakelab {

/// Sets up an arena, runs it, and shows the standings.
class ArenaWindow : public ResultsWindow {
    Q_OBJECT

public:
    ArenaWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces, Roster& roster,
                Preferences& preferences, Notices& notices);

    /// Shows the last results, or else asks what to run.
    void bringUp();

private:
    Losses lossesOf(std::size_t row) const override;
    void askForPlan();
    void run();

    Roster& m_roster;
    Preferences& m_preferences;
    ArenaPlan m_plan;
    std::optional<ArenaResult> m_result;
};

} // namespace snakelab
