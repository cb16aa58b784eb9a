#pragma once

#include "ui/debugger/inspection.h"
#include "ui/library/library_model.h"
#include "ui/session/active_session.h"
#include "ui/session/game_style.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QListView>

namespace snakelab {

/// The mode, the score while playing, and a row for each snake. A click selects a snake. It is also
/// the legend of the charts.
class Scoreboard : public Panel {
    Q_OBJECT

public:
    Scoreboard(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
               Inspection& inspection, LibraryModel& library, const GameStyle& style,
               Preferences& preferences);

    /// Puts one widget above the list of snakes, and one below it.
    void addAroundList(QWidget* above, QWidget* below);

signals:
    /// Asks for this height where it lies above another panel.
    void heightWanted(int height);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void refresh() override;
    void refreshScore();

    ActiveSession& m_session;
    Workspaces& m_workspaces;
    Inspection& m_inspection;
    LibraryModel& m_library;
    const GameStyle& m_style;
    QLabel* m_mode;
    QLabel* m_score;
    QLabel* m_best;
    ListModel* m_model;
    QListView* m_list;
    /// Rows grow once a shout or a failed answer has been seen, and then keep their height.
    int m_rowHeight = 0;
    /// It is kept, because the library is too large to look through on every turn.
    std::optional<QString> m_bestText;
    /// What was charted before the first click of a double click.
    SnakeIds m_chartedBeforeClick;
};

} // namespace snakelab
