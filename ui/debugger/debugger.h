#pragma once

#include "ui/debugger/fault_injector.h"
#include "ui/debugger/inspection.h"
#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/session/notices.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

#include <QMenu>
#include <QTabWidget>

namespace snakelab {

/// The debugger's three tabs, and the commands of the Debug menu. Each of these turns the view on.
class Debugger : public QWidget {
    Q_OBJECT

public:
    Debugger(QWidget* window, ActiveSession& session, PlaybackController& playback,
             Workspaces& workspaces, Inspection& inspection, const GameStyle& style,
             Preferences& preferences, Notices& notices, QMenu& menu);

private:
    enum Tab { Sets, Checks, Stages };

    QAction* command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                     std::optional<Tab> tab, const std::function<void()>& run,
                     const QString& icon = {});
    QMenu* runUntilMenu(QMenu& parent);
    QMenu* overlayMenu(QMenu& parent);
    QMenu* faultMenu(QMenu& parent);

    QWidget* m_window;
    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    Inspection& m_inspection;
    const GameStyle& m_style;
    FaultInjector* m_faults;
    QTabWidget* m_tabs;
    bool m_wasFailing = false;
};

} // namespace snakelab
