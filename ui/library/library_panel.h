#pragma once

#include "ui/library/game_list.h"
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
    explicit LibraryPanel(Studio& studio);

    /// Of the table that the open game belongs to, if it has any.
    void showHighScores();

signals:
    void chosen(const QString& path, const QString& title);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh() override;
    void refreshTables();
    void addEntryActions();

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
