#pragma once

#include "ui/render/chart.h"
#include "ui/review/reviewer.h"

#include <QMenu>

namespace snakelab {

/// The charts that the shown line offers, and which of them the user sees. Those that the line does
/// not keep are worked out in the background.
class ChartChoice : public QObject {
    Q_OBJECT

public:
    ChartChoice(QObject* parent, ActiveSession& session, const Workspaces& workspaces,
                const Reviewer& reviewer, Preferences& preferences);

    const std::vector<Chart>& shown() const { return m_shown; }
    /// Keeps a tick box for each chart in the menu.
    void fill(QMenu& menu);

signals:
    void changed();
    void countChanged(int count);

private:
    std::vector<Chart> offered() const;
    bool isShown(const Chart& chart) const;
    void choose();
    void workOutFigures();

    ActiveSession& m_session;
    const Workspaces& m_workspaces;
    const Reviewer& m_reviewer;
    Preferences& m_preferences;
    Chart m_territory;
    Chart m_latencies;
    /// The numbers in the replies of the first rows, so that a live game reads each reply once.
    std::vector<Figures> m_numbers;
    int m_numberedRows = 0;
    std::vector<Chart> m_replyNumbers;
    std::vector<Chart> m_shown;
    /// The line has grown since the job began.
    bool m_isBehind = false;
    Job m_job;
};

} // namespace snakelab
