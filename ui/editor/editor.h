#pragma once

#include "ui/debugger/inspection.h"
#include "ui/editor/analysis_board.h"
#include "ui/editor/board_tools.h"
#include "ui/review/reviewer.h"
#include "ui/session/active_session.h"
#include "ui/session/game_launcher.h"
#include "ui/session/game_style.h"
#include "ui/session/notices.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"

#include <QMenu>
#include <QTabWidget>

namespace snakelab {

/// The tabs of the review and the editor, and the commands of the Edit menu that change the replay.
class Editor : public QWidget {
    Q_OBJECT

public:
    Editor(QWidget* window, ActiveSession& session, PlaybackController& playback,
           GameLauncher& launcher, Workspaces& workspaces, Inspection& inspection, Roster& roster,
           const GameStyle& style, const Reviewer& reviewer, AnalysisBoard& analysis,
           QWidget* review, Preferences& preferences, Notices& notices, QMenu& menu);

    enum Tab { ReviewTab, MovesTab, BoardTab, HistoryTab };
    void reveal(Tab tab);
    /// Opens an empty board in the level editor.
    void newLevel();
    /// Adds the commands that move the selected snake on the board.
    void addMoveCommands(QMenu& menu);
    BoardTools& boardTools() { return *m_boardTools; }

private:
    QWidget* movesTab(QAction* playOn, const Reviewer& reviewer);
    void addTurnCommands(QMenu& menu);
    void addPlayerCommands(QMenu& menu);

    QWidget* m_window;
    ActiveSession& m_session;
    PlaybackController& m_playback;
    GameLauncher& m_launcher;
    Workspaces& m_workspaces;
    Roster& m_roster;
    const GameStyle& m_style;
    Notices& m_notices;
    AnalysisBoard& m_analysis;
    QTabWidget* m_tabs;
    BoardTools* m_boardTools;
};

} // namespace snakelab
