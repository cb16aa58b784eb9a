#include "ui/workbench/results_window.h"

#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

namespace snakelab {

ResultsWindow::ResultsWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces,
                             Notices& notices, const QString& title)
    : QDialog(parent), m_notices(notices), m_summary(named(wrappedLabel(), "resultsSummary")),
      m_session(session), m_workspaces(workspaces), m_column(columnIn(this, 14, 8)),
      m_table(named(new TextTable, "results", title))
{
    setWindowTitle(title);
    resize(940, 620);
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_column->addWidget(m_summary);
    m_column->addWidget(new JobBar(m_job));
    m_column->addWidget(m_table);
    m_column->addWidget(m_losses, 1);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ResultsWindow::showLosses);
    connect(m_losses, &LossList::opened, this, &ResultsWindow::showLoss);
    connect(m_losses, &LossList::failed, this,
            [this](const QString& message) { m_notices.error(message); });
    connect(this, &QDialog::finished, &m_job, &Job::stop);
}

void ResultsWindow::addControls(const std::initializer_list<QWidget*>& controls)
{
    m_column->insertLayout(0, rowOf(controls));
}

void ResultsWindow::showRows(const TextTable::Rows& rows)
{
    {
        const QSignalBlocker blocker(m_table);
        m_table->setRows(rows);
        m_table->fitHeight();
        if (m_table->currentItem() == nullptr) {
            m_table->setCurrentItem(m_table->topLevelItem(0));
        }
    }
    showLosses();
}

void ResultsWindow::showLosses()
{
    const int row = m_table->currentIndex().row();
    m_losses->setLosses(row < 0 ? Losses() : lossesOf(static_cast<std::size_t>(row)));
}

void ResultsWindow::showLoss(const Replay& replay, const QString& title, SnakeId you, Turn turn,
                             const QString& story)
{
    m_session.open(replay, tr("%1 (%2)").arg(title, windowTitle()), turn, GameSession::Role::Loss);
    m_session->selectSnake(you);
    if (m_workspaces.current() != Workspace::Workbench) {
        m_workspaces.setCurrent(Workspace::Review);
    }
    // This window would cover the board.
    hide();
    parentWidget()->activateWindow();
    emit m_notices.posted({Notice::Kind::Note, tr("%1 F4 opens the next.").arg(story),
                           tr("Back to the Results"), [this] { show(); }});
}

} // namespace snakelab
