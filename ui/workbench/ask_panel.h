#pragma once

#include "ui/session/active_session.h"
#include "ui/session/playback_controller.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"
#include "ui/workbench/bot_queries.h"

class QLabel;
class QListView;

namespace snakelab {

/// Says who is asked as whom, and lists the turns on which the answer differs from the recording,
/// the costliest first.
class AskPanel : public Panel {
    Q_OBJECT

public:
    AskPanel(ActiveSession& session, PlaybackController& playback, BotQueries& queries,
             Roster& roster, Preferences& preferences, const QList<QAction*>& commands);

private:
    void refresh() override;

    ActiveSession& m_session;
    PlaybackController& m_playback;
    BotQueries& m_queries;
    Roster& m_roster;
    QLabel* m_who;
    QLabel* m_summary;
    QListView* m_list;
    ListModel* m_model;
    std::vector<QueryResult> m_listed;
};

} // namespace snakelab
