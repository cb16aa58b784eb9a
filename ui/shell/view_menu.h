#pragma once

#include "ui/document/studio.h"

#include <QMenu>

namespace snakelab {

/// Fills the View menu with the workspaces, and the settings for how things look.
class ViewMenu : public QObject {
    Q_OBJECT

public:
    ViewMenu(QWidget* window, Studio& studio, QMenu& menu);

    /// One for each workspace.
    QList<QAction*> workspaces;
};

} // namespace snakelab
