#pragma once

#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/session/notices.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/workbench/bot_queries.h"

#include <QTabWidget>

class QMenu;

namespace snakelab {

class ResultsWindow;

/// The tabs for a Battlesnake's author, and the commands of the Snakes menu.
class Workbench : public QTabWidget {
    Q_OBJECT

public:
    Workbench(QWidget* window, ActiveSession& session, PlaybackController& playback,
              Workspaces& workspaces, BotQueries& queries, Roster& roster, const GameStyle& style,
              Preferences& preferences, FileDialogs& files, Notices& notices, QMenu& menu);

    /// Shows the results of a saved run, or of any other folder of games.
    void openFolder(const QString& path);

signals:
    void trafficWanted();

private:
    /// A command that first brings a tab into view.
    QAction* command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                     int tab, const std::function<void()>& run);
    void addMeasures(QMenu& menu);
    /// Starts the chosen snake anew, and then runs its tests if it has any.
    void restart(BotQueries& queries);
    template <typename Window>
    Window& resultsWindow(auto&... arguments);

    QWidget* m_window;
    ActiveSession& m_session;
    Workspaces& m_workspaces;
    Roster& m_roster;
    Preferences& m_preferences;
    Notices& m_notices;
    FileDialogs& m_files;
    QList<QAction*> m_lossActions;
    /// The window that was brought up last, whose losses those actions go through.
    ResultsWindow* m_results = nullptr;
};

} // namespace snakelab
