#pragma once

#include "ui/document/studio.h"

#include <QTabWidget>

class QMenu;

namespace snakelab {

/// The tabs for a Battlesnake's author, and the commands of the Snakes menu.
class Workbench : public QTabWidget {
    Q_OBJECT

public:
    Workbench(QWidget* window, Studio& studio, QMenu& menu);

signals:
    void fileChosen(const QString& path);

private:
    /// A command that first brings a tab into view.
    QAction* command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                     int tab, const std::function<void()>& run);
    void addMeasures(QMenu& menu);

    QWidget* m_window;
    Studio& m_studio;
};

} // namespace snakelab
