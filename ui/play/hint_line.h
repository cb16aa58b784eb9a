#pragma once

#include "ui/debugger/inspection.h"
#include "ui/play/board_view.h"
#include "ui/session/active_session.h"
#include "ui/session/playback_controller.h"
#include "ui/session/view_layer.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"
#include "ui/widgets/panel.h"

#include <QLabel>

namespace snakelab {

/// The one line under the board: a failed check, the cell under the pointer, or what to do next.
class HintLine : public Panel {
    Q_OBJECT

public:
    HintLine(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
             Inspection& inspection, Roster& roster, const ViewLayers& layers,
             Preferences& preferences, const BoardView& board);

private:
    void refresh() override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    QString layerValuesAt(Cell cell) const;
    QString failure() const;
    QString hint() const;
    QString overlayLegend() const;
    QString keysHint() const;
    /// In full screen there is no scoreboard, so the score stands here.
    QString scoreHint() const;
    /// Returns the first hint of this kind that a layer has.
    QString layerHint(QString (ViewLayer::*hint)() const) const;

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    Inspection& m_inspection;
    Roster& m_roster;
    const ViewLayers& m_layers;
    Preferences& m_preferences;
    const BoardView& m_board;
    QLabel* m_label;
};

} // namespace snakelab
