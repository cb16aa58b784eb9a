#pragma once

#include "ui/session/notices.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

#include <QMenu>

namespace snakelab {

/// Fills the View menu with the workspaces, and the settings for how things look.
class ViewMenu : public QObject {
    Q_OBJECT

public:
    ViewMenu(QWidget* window, const ActiveSession& session, Workspaces& workspaces,
             Preferences& preferences, Notices& notices, QMenu& menu);

    /// One for each workspace.
    QList<QAction*> workspaceActions;
};

} // namespace snakelab
