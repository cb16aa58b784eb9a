#pragma once

#include "ui/document/studio.h"

#include <QMenu>
#include <QTabWidget>

namespace snakelab {

/// The debugger's three tabs, and the commands of the Debug menu. Each of these turns the view on.
class Debugger : public QWidget {
    Q_OBJECT

public:
    Debugger(QWidget* window, Studio& studio, QMenu& menu);

private:
    enum Tab { Sets, Checks, Stages };

    QAction* command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                     std::optional<Tab> tab, const std::function<void()>& run,
                     const QString& icon = {});
    QMenu* runUntilMenu(QMenu& parent);
    QMenu* overlayMenu(QMenu& parent);
    QMenu* faultMenu(QMenu& parent);

    QWidget* m_window;
    Studio& m_studio;
    QTabWidget* m_tabs;
    bool m_wasFailing = false;
};

} // namespace snakelab
