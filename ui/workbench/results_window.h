#pragma once

#include "ui/session/active_session.h"
#include "ui/session/workspaces.h"
#include "ui/workbench/loss_list.h"

#include <QBoxLayout>
#include <QDialog>

namespace snakelab {

/// A table of results from many games, and under it the lost games of the chosen row. It is not
/// modal, so the main window can be used while games run.
class ResultsWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens a later or an earlier loss of the chosen row.
    void stepThroughLosses(int steps) { m_losses->step(steps); }

protected:
    ResultsWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces, Notices& notices,
                  const QString& title);

    /// Returns a row's lost games. What the result points to must last until the next `showRows`.
    virtual Losses lossesOf(std::size_t row) const = 0;

    /// The first row holds the headings.
    void showRows(const TextTable::Rows& rows);
    void addControls(const std::initializer_list<QWidget*>& controls);
    /// Adds a widget between the table and the losses.
    void addDetails(QWidget* widget) { m_column->insertWidget(m_column->count() - 1, widget); }

    Notices& m_notices;
    QLabel* m_summary;
    Job m_job{Job::Stopping::KeepsResult};

private:
    void showLosses();
    void showLoss(const Replay& replay, const QString& title, SnakeId you, Turn turn,
                  const QString& story);

    ActiveSession& m_session;
    Workspaces& m_workspaces;
    QBoxLayout* m_column;
    TextTable* m_table;
    LossList* m_losses = new LossList;
};

} // namespace snakelab
