#include "ui/workbench/tuning_window.h"

#include "core/arena/saved_tuning.h"
#include "core/arena/tuning_reports.h"
#include "core/net/http_seat.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/tuning_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>

namespace snakelab {

TuningWindow::TuningWindow(QWidget* parent, Roster& roster, Preferences& preferences,
                           FileDialogs& files)
    : QDialog(parent), m_roster(roster), m_preferences(preferences), m_files(files),
      m_summary(named(wrappedLabel(), "tuningSummary")),
      m_values(named(new TextTable, "tunedValues", tr("Values"))),
      m_chart(new PathsChart(preferences)),
      m_setUp(pushButton("setUpTuning", tr("Set Up…"), [this] { askForPlan(); })),
      m_goOn(pushButton("goOnTuning", tr("Go On"), [this] { goOn(); })),
      m_copy(pushButton("copyComparison", tr("Copy the Command to Compare"),
                        [this] {
                            QGuiApplication::clipboard()->setText(
                                toQString(confirmingCommand(*m_tuning)));
                        })),
      m_save(pushButton("saveTuning", tr("Save…"), [this] { askToSave(); }))
{
    setWindowTitle(tr("Tuning"));
    resize(760, 540);
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout* column = columnIn(this, 14, 8);
    column->addLayout(rowOf({m_setUp, m_goOn, nullptr, m_copy, m_save}));
    column->addWidget(m_summary);
    column->addWidget(new JobBar(m_job));
    column->addWidget(m_values);
    column->addWidget(scrolling(m_chart), 1);
    connect(this, &QDialog::finished, &m_job, &Job::stop);
    connect(&m_job, &Job::stateChanged, this, &TuningWindow::enableButtons);
    enableButtons();
}

void TuningWindow::bringUp()
{
    if (m_tuning || m_job.isRunning()) {
        show();
        activateWindow();
    } else {
        askForPlan();
    }
}

void TuningWindow::askForPlan()
{
    Tuning last =
        m_tuning.value_or(Tuning{{.setup = {rulesFor(Mode::Standard)}, .games = usualTuningGames}});
    PerSnake<Player>& players = last.plan.setup.players;
    players.resize(std::max<std::size_t>(players.size(), 1));
    const Player bot = defaultPlayer({}, BotKind::Hungry);
    players.front() = m_roster.chosen() != nullptr ? m_roster.chosen()->seated(bot) : bot;
    last.plan.setup.seed.reset();
    last.plan.saveFolder.clear();
    askForTuning(isVisible() ? this : parentWidget(), m_roster, m_preferences, last,
                 [this](const Tuning& chosen) {
                     run(chosen);
                     bringUp();
                 });
}

void TuningWindow::openFolder(const QString& folder)
{
    show();
    // It would take the place of the tuning that is running.
    if (m_job.isRunning()) {
        return;
    }
    if (auto tuning = openTuning(folder.toStdString())) {
        m_tuning = std::move(*tuning);
        showTuning(*m_tuning);
    } else {
        m_summary->setText(tr("Could not open %1").arg(describe(folder, tuning.problem())));
    }
}

void TuningWindow::goOn()
{
    Tuning tuning = *m_tuning;
    tuning.extendTo(tuning.check ? std::min(2 * tuning.plan.games, maxArenaGames) : 0);
    PerSnake<Player>& players = tuning.plan.setup.players;
    if (!players.front().seat.wasServer()) {
        run(tuning);
    } else if (const QString lack = m_roster.seatIn(players); !lack.isEmpty()) {
        m_summary->setText(lack);
    } else {
        askText(this, windowTitle(), tr("The snake’s command, with any {NAME} that it had:"),
                toQString(shortNameOf(players.front().seat)),
                [this, tuning](const QString& command) mutable {
                    tuning.setCommand(command.toStdString());
                    run(tuning);
                });
    }
}

void TuningWindow::run(const Tuning& tuning)
{
    showTuning(tuning);
    m_job.start(
        tr("Playing"),
        [this, tuning,
         waits = m_roster.timeoutOverride()](const Progress& progress) -> Result<Tuning> {
            // A command that does not start is better told by its output than by lost games.
            PerSnake<Player> players =
                tuning.comparisonOf(tuning.firstValues(), tuning.firstValues()).setup.players;
            players.erase(players.begin());
            const auto problem = fetchLooks(players, detailsTimeout, true, progress);
            SnakePool::common()->retireAll();
            return problem
                       ? *problem
                       : runTuning(
                             tuning,
                             [&waits] { return httpSeats(waits, std::make_shared<SnakePool>()); },
                             progress,
                             [this](const Tuning& sofar) {
                                 QMetaObject::invokeMethod(
                                     this, [this, sofar] { showTuning(sofar); },
                                     Qt::QueuedConnection);
                             });
        },
        [this, tuning](const Result<Tuning>& result) {
            m_tuning = result ? *result : tuning;
            m_tuning->problem = result ? result->problem : result.problem();
            showTuning(*m_tuning);
        });
}

void TuningWindow::askToSave()
{
    m_files.askFolder(this, tr("Folder for the Tuning"), [this](const QString& folder) {
        Tuning saved = *m_tuning;
        saved.plan.saveFolder = folder.toStdString();
        const auto claim = claimTuningFolder(saved.plan.saveFolder, saved);
        m_tuning->problem = claim ? saveTuning(saved) : claim.problem();
        if (!m_tuning->problem) {
            m_tuning->plan.saveFolder = saved.plan.saveFolder;
            m_tuning->earlierRunFolder = claim->earlierRun;
        }
        showTuning(*m_tuning);
    });
}

void TuningWindow::showTuning(const Tuning& tuning)
{
    QStringList lines{translated(describe(tuning))};
    if (tuning.problem) {
        lines.prepend(describeWithOutput(*tuning.problem));
    } else if (!tuning.plan.saveFolder.empty()) {
        lines << tr("The tuning is saved in %1.").arg(toQString(tuning.plan.saveFolder));
    }
    if (!tuning.earlierRunFolder.empty()) {
        lines << translated(
            Text::tr("An earlier tuning was moved to %1.").arg(tuning.earlierRunFolder));
    }
    m_summary->setText(lines.join('\n'));
    m_values->setRows(valuesTable(tuning));
    m_values->fitHeight();
    m_chart->setTuning(tuning);
    enableButtons();
}

void TuningWindow::enableButtons()
{
    const bool hasResult = m_tuning && !m_job.isRunning();
    m_setUp->setEnabled(!m_job.isRunning());
    m_goOn->setEnabled(hasResult);
    m_goOn->setText(hasResult && m_tuning->check ? tr("Tune as Long Again") : tr("Go On"));
    m_save->setEnabled(hasResult && !m_tuning->steps.empty());
    m_copy->setEnabled(m_save->isEnabled() && !confirmingCommand(*m_tuning).empty());
}

} // namespace snakelab
