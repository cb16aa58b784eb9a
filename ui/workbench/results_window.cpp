#include "ui/workbench/results_window.h"

#include "core/arena/arena_reports.h"
#include "core/platform/translation.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QListView>
#include <QTreeWidget>

namespace snakelab {

ResultsWindow::ResultsWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces,
                             Notices& notices, const QString& title)
    : QDialog(parent), m_session(session), m_workspaces(workspaces), m_notices(notices),
      m_summary(named(wrappedLabel(), "resultsSummary")), m_column(columnIn(this, 14, 8)),
      m_table(named(new QTreeWidget, "results", title)),
      m_heading(named(wrappedLabel({}, "muted"), "lossesHeading")),
      m_list(named(new QListView, "losses", tr("Lost games")))
{
    setWindowTitle(title);
    resize(880, 520);
    m_table->setRootIsDecorated(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_model = new ListModel(this, [this](int row, int role) {
        const Loss& loss = m_losses.games[row];
        return role == Qt::DisplayRole
                   ? translated(Text::tr("Game %1. %2").arg(loss.game).arg(describe(loss)))
                   : QVariant();
    });
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);

    m_column->addWidget(m_summary);
    m_column->addWidget(new JobBar(m_job));
    m_column->addWidget(m_table, 3);
    m_column->addWidget(m_heading);
    m_column->addWidget(m_list, 2);

    connect(m_table, &QTreeWidget::currentItemChanged, this, &ResultsWindow::showLosses);
    onRowChosen(m_list, [this](int row) { openLoss(m_losses.games[row]); });
    connect(this, &QDialog::finished, &m_job, &Job::stop);
}

void ResultsWindow::addControls(const std::initializer_list<QWidget*>& controls)
{
    m_column->insertLayout(0, rowOf(controls));
}

void ResultsWindow::showRows(const std::vector<std::vector<Text>>& rows)
{
    const int chosen = std::max(0, m_table->currentIndex().row());
    m_table->clear();
    for (const auto& row : rows) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), translated);
        if (&row == &rows.front()) {
            m_table->setColumnCount(static_cast<int>(cells.size()));
            m_table->setHeaderLabels(cells);
        } else {
            new QTreeWidgetItem(m_table, cells);
        }
    }
    m_table->setHeaderHidden(rows.empty());
    m_table->setMinimumHeight(m_table->header()->height() + 6 +
                              std::min(m_table->topLevelItemCount(), 9) *
                                  m_table->sizeHintForRow(0));
    chooseRow(std::min(chosen, m_table->topLevelItemCount() - 1));
    showLosses();
}

void ResultsWindow::chooseRow(int row)
{
    m_table->setCurrentItem(m_table->topLevelItem(row));
}

void ResultsWindow::showLosses()
{
    const int row = m_table->currentIndex().row();
    m_model->update(0);
    m_losses = row < 0 ? Losses() : lossesOf(static_cast<std::size_t>(row));
    m_model->update(static_cast<int>(m_losses.games.size()));
    m_list->setEnabled(!m_losses.games.empty());
    m_heading->setText(
        (row < 0 ? tr("The lost games will be listed here.") : m_losses.heading) +
        (m_losses.games.empty() ? QString() : '\n' + tr("Click a game to open it.")));
}

void ResultsWindow::showLoss(const Replay& replay, const Loss& loss, SnakeId you)
{
    // On the turn before the end, where the last move is still to be made.
    m_session.open(replay, tr("%1, game %2").arg(windowTitle()).arg(loss.game), loss.turn - 1);
    m_session->selectSnake(you);
    m_workspaces.setCurrent(Workspace::Workbench);
    // This window would cover the board.
    hide();
    emit m_notices.posted({Notice::Kind::Note, translated(describe(loss)),
                           tr("Back to the Results"), [this] { show(); }});
}

void ResultsWindow::openLoss(const Loss& loss)
{
    const SnakeId you = m_losses.arena->snakeOf(m_losses.seat, loss.game);
    m_opening.start({}, m_losses.arena->replayer(loss.game),
                    [this, loss, you](Result<Replay> replay) {
                        if (!replay) {
                            m_notices.error(translated(replay.problem().cause));
                            return;
                        }
                        m_session.confirmDiscard([this, replay = std::move(*replay), loss, you] {
                            showLoss(replay, loss, you);
                        });
                    });
}

} // namespace snakelab
