#pragma once

#include "ui/debugger/inspection.h"
#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/session/playback_controller.h"
#include "ui/session/view_layer.h"
#include "ui/timeline/chart_view.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QMenu>
#include <QSpinBox>

namespace snakelab {

/// The playback controls over the charts, and the commands of the Replay menu.
class Timeline : public Panel {
    Q_OBJECT

public:
    /// Its keys work throughout `window`, also while it is hidden.
    Timeline(QWidget* window, ActiveSession& session, PlaybackController& playback,
             const Workspaces& workspaces, Inspection& inspection, const ViewLayers& layers,
             const GameStyle& style, const Reviewer& reviewer, Preferences& preferences,
             QMenu& menu);

    const ChartChoice& choice() const { return *m_choice; }

private:
    void refresh() override;
    QList<QAction*> addPlayheadActions(QWidget* window, QMenu& menu);
    void addViewActions(QWidget* window, QMenu& menu);
    QSpinBox* field(const char* name, const QString& meaning, const std::function<void(int)>& set);

    ActiveSession& m_session;
    PlaybackController& m_playback;
    ChartChoice* m_choice;
    ChartView* m_charts;
    QAction* m_loop = nullptr;
    QAction* m_showAll = nullptr;
    QSpinBox* m_speed;
    QSpinBox* m_turn;
    QLabel* m_lastTurn;
    QLabel* m_selection;
};

} // namespace snakelab
