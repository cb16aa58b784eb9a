#pragma once

#include "core/engine/engine.h"
#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/session/notices.h"
#include "ui/session/playback_controller.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"
#include "ui/workbench/bot_queries.h"

class QLabel;
class QListView;

namespace snakelab {

/// Saves position tests, runs a folder of them, and lists how each went.
class TestsPanel : public Panel {
    Q_OBJECT

public:
    TestsPanel(ActiveSession& session, PlaybackController& playback, BotQueries& queries,
               Roster& roster, const GameStyle& style, Preferences& preferences, FileDialogs& files,
               Notices& notices);

    /// Asks for the acceptable moves of the selected snake under the playhead, and for a file.
    void saveTest();
    /// Asks for a folder, if there is none yet.
    void run();

private:
    void refresh() override;
    void askAndSave(SnakeId you, const std::optional<Verdict>& verdict);
    void chooseFolder();
    QVariant dataOf(const TestResult& result, int role) const;

    ActiveSession& m_session;
    PlaybackController& m_playback;
    BotQueries& m_queries;
    const GameStyle& m_style;
    Preferences& m_preferences;
    FileDialogs& m_files;
    Notices& m_notices;
    QLabel* m_summary;
    QListView* m_list;
    ListModel* m_model;
    /// Failures come first, and in each group those that have changed.
    std::vector<TestResult> m_listed;
    Job m_judging;
};

} // namespace snakelab
