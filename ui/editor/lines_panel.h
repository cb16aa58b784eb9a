#pragma once

#include "ui/session/active_session.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/panel.h"

#include <QTreeWidget>

namespace snakelab {

/// The tree of variations, each with its outcome. A click shows one.
class LinesPanel : public Panel {
    Q_OBJECT

public:
    LinesPanel(ActiveSession& session, Preferences& preferences);

private:
    void refresh() override;
    QString resultOf(const Variation& variation) const;

    ActiveSession& m_session;
    QTreeWidget* m_tree;
    QAction* m_promote;
    QAction* m_delete;
};

} // namespace snakelab
