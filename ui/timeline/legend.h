#pragma once

#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/timeline/chart_view.h"

#include <QListWidget>

namespace snakelab {

/// The snakes in the charts. A click hides or shows one, and a double click singles it out.
class Legend : public QListWidget {
    Q_OBJECT

public:
    Legend(ActiveSession& session, const GameStyle& style, ChartView& charts);

private:
    void refresh();

    ActiveSession& m_session;
    const GameStyle& m_style;
    ChartView& m_charts;
    /// What was shown before the first click of a double click.
    SnakeIds m_beforeClick;
};

} // namespace snakelab
