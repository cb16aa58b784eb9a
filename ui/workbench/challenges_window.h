#pragma once

#include "core/arena/challenges.h"
#include "ui/workbench/results_window.h"

namespace snakelab {

/// Takes one snake through the challenges, easiest first.
class ChallengesWindow : public ResultsWindow {
    Q_OBJECT

public:
    ChallengesWindow(QWidget* parent, Studio& studio);

private:
    Losses lossesOf(std::size_t row) const override;
    void runNext();
    void showResults();

    Player m_candidate;
    std::deque<ChallengeResult> m_results;
};

} // namespace snakelab
