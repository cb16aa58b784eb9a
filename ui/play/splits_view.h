#pragma once

#include "ui/play/ghost_race.h"
#include "ui/session/workspaces.h"
#include "ui/widgets/panel.h"

#include <QLabel>

namespace snakelab {

/// In a race, how far the player is ahead of the best run or behind it, and the split times.
class SplitsView : public Panel {
    Q_OBJECT

public:
    SplitsView(const ActiveSession& session, const Workspaces& workspaces, const GhostRace& ghost);

private:
    void refresh() override;
    void showLead(std::optional<int> lead);
    /// Returns a line for each fifth of the way that is done.
    QString timesOf(std::span<const Split> splits) const;

    const ActiveSession& m_session;
    const Workspaces& m_workspaces;
    const GhostRace& m_ghost;
    QLabel* m_lead;
    QLabel* m_times;
};

} // namespace snakelab
