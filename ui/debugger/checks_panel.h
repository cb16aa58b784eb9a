#pragma once

#include "ui/debugger/inspection.h"
#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/session/playback_controller.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QListView>

namespace snakelab {

/// The twelve checks on this turn, those that fail first, and the violations of the whole replay.
class ChecksPanel : public Panel {
    Q_OBJECT

public:
    ChecksPanel(ActiveSession& session, PlaybackController& playback, Inspection& inspection,
                const GameStyle& style, Preferences& preferences, QAction* checkWholeReplay);

private:
    void refresh() override;
    QVariant checkData(int row, int role) const;
    QVariant violationData(int row, int role) const;
    const Violation* violationOf(Check check) const;

    std::vector<Check> m_order;
    ActiveSession& m_session;
    PlaybackController& m_playback;
    Inspection& m_inspection;
    const GameStyle& m_style;
    ListModel* m_checks;
    ListModel* m_violations;
    QLabel* m_heading;
    QListView* m_checkList;
    QListView* m_violationList;
    QLabel* m_verdict;
};

} // namespace snakelab
