#pragma once

#include "core/arena/arena.h"
#include "ui/session/active_session.h"
#include "ui/session/notices.h"
#include "ui/session/workspaces.h"
#include "ui/widgets/list_model.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QListView;
class QTreeWidget;

namespace snakelab {

/// A table of results from many games, and under it the lost games of the chosen row. It is not
/// modal, so the main window can be used while games run.
class ResultsWindow : public QDialog {
    Q_OBJECT

protected:
    ResultsWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces, Notices& notices,
                  const QString& title);

    struct Losses {
        QString heading;
        const ArenaResult* arena = nullptr;
        std::size_t seat = 0;
        std::span<const Loss> games;
    };
    /// Returns a row's lost games. What the result points to must last until the next `showRows`.
    virtual Losses lossesOf(std::size_t row) const = 0;
    /// The first row holds the headings.
    void showRows(const std::vector<std::vector<Text>>& rows);
    void chooseRow(int row);
    void addControls(const std::initializer_list<QWidget*>& controls);

    ActiveSession& m_session;
    Workspaces& m_workspaces;
    Notices& m_notices;
    QLabel* m_summary;
    Job m_job{Job::Stopping::KeepsResult};

private:
    void showLosses();
    void openLoss(const Loss& loss);
    void showLoss(const Replay& replay, const Loss& loss, SnakeId you);

    QBoxLayout* m_column;
    QTreeWidget* m_table;
    QLabel* m_heading;
    QListView* m_list;
    ListModel* m_model;
    Losses m_losses;
    Job m_opening;
};

} // namespace snakelab
