#pragma once

#include "ui/library/game_list.h"
#include "ui/library/library_model.h"
#include "ui/session/active_session.h"
#include "ui/session/playback_controller.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/panel.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTabBar>

namespace snakelab {

/// The games played here, and their high scores.
class LibraryPanel : public Panel {
    Q_OBJECT

public:
    LibraryPanel(ActiveSession& session, PlaybackController& playback, LibraryModel& library,
                 Preferences& preferences);

    /// Shows the scores that compare with the open game, if there are any.
    void showHighScores();

signals:
    void chosen(const QString& path, const QString& title);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh() override;
    void refreshTables();
    void addEntryActions();

    ActiveSession& m_session;
    PlaybackController& m_playback;
    LibraryModel& m_library;
    QTabBar* m_tabs;
    QLineEdit* m_search;
    QAction* m_favouritesOnly;
    QWidget* m_filters;
    QComboBox* m_tableChoice;
    std::vector<ScoreTable> m_tables;
    std::optional<ScoreTable> m_table;
    GameList* m_games;
    QListView* m_list;
    QLabel* m_empty;
};

} // namespace snakelab
