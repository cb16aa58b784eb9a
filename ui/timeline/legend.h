#pragma once

#include "ui/timeline/chart_view.h"

#include <QListWidget>

namespace snakelab {

/// The snakes in the charts. A click hides or shows one, and a double click singles it out.
class Legend : public QListWidget {
    Q_OBJECT

public:
    Legend(Studio& studio, ChartView& charts);

private:
    void refresh();

    Studio& m_studio;
    ChartView& m_charts;
    /// What was shown before the first click of a double click.
    SnakeIds m_beforeClick;
};

} // namespace snakelab
