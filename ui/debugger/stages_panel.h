#pragma once

#include "ui/debugger/inspection.h"
#include "ui/session/active_session.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QListView>

namespace snakelab {

/// The stages of the turn under the playhead, each with its sentence. A click shows its board.
class StagesPanel : public Panel {
    Q_OBJECT

public:
    StagesPanel(ActiveSession& session, Inspection& inspection, Preferences& preferences,
                QAction* previous, QAction* next);

private:
    void refresh() override;

    ActiveSession& m_session;
    Inspection& m_inspection;
    QLabel* m_title;
    ListModel* m_model;
    QListView* m_list;
};

} // namespace snakelab
