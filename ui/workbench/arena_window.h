#pragma once

#include "ui/workbench/results_window.h"

namespace snakelab {

/// Sets up an arena, runs it, and shows the standings.
class ArenaWindow : public ResultsWindow {
    Q_OBJECT

public:
    ArenaWindow(QWidget* parent, Studio& studio);

    /// Shows the last results, or else asks what to run.
    void bringUp();

private:
    Losses lossesOf(std::size_t row) const override;
    void askForPlan();
    void run();

    ArenaPlan m_plan;
    std::optional<ArenaResult> m_result;
};

} // namespace snakelab
