#include "ui/workbench/arena_window.h"

#include "core/arena/arena_reports.h"
#include "core/arena/saved_run.h"
#include "core/net/http_seat.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/arena_dialog.h"

namespace snakelab {

namespace {

/// The chosen snake against a bot or, for a comparison, against the next snake of the roster.
Setup firstArenaSetup(const Roster& roster, ArenaFormat format)
{
    Setup setup{rulesFor(Mode::Standard)};
    for (const BotKind bot : {BotKind::Hungry, BotKind::Careful}) {
        setup.players.push_back(defaultPlayer(snakeId(setup.players.size()), bot));
        setup.players.back().name = botNames(bot);
    }
    for (const Roster::Entry& entry : roster.entries()) {
        if (&entry == roster.chosen()) {
            setup.players.front() = entry.seated(setup.players.front());
        } else if (format == ArenaFormat::Comparison) {
            setup.players.back() = entry.seated(setup.players.back());
        }
    }
    return setup;
}

/// Checks that all servers answer. Snakes with a command then play from a pool of the run's own, so
/// that they have their code as it is now, and a restart elsewhere does not change it midway.
Result<ArenaResult> withServers(ArenaPlan& plan, PerSnake<Player>& looks,
                                const TimeoutOverride& timeoutOverride, const Progress& progress,
                                const std::function<Result<ArenaResult>()>& play)
{
    SnakePool::common()->retireAll();
    if (auto problem = fetchLooks(looks, detailsTimeout, true, progress)) {
        return std::move(*problem);
    }
    const auto pool = std::make_shared<SnakePool>();
    plan.serverSeats = httpSeats(timeoutOverride, pool);
    auto result = play();
    pool->retireAll();
    return result;
}

} // namespace

ArenaWindow::Standings::Standings(const ArenaResult& result)
    : summary(describe(result)), table(standingsTable(result)),
      crossTable(snakelab::crossTable(result))
{
    if (result.plan.format == ArenaFormat::Comparison) {
        summary = Text::joined({describeComparison(result), summary}, "\n");
        test = result.test;
    }
}

ArenaWindow::ArenaWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces,
                         Roster& roster, Notices& notices, Preferences& preferences,
                         FileDialogs& files)
    : ResultsWindow(parent, session, workspaces, notices, tr("Arena")), m_roster(roster),
      m_preferences(preferences), m_files(files),
      m_crossTable(named(new TextTable, "crossTable", tr("Cross table"))),
      m_chart(new RatioChart(preferences)),
      m_goOn(pushButton("goOnWithArena", tr("Go On"), [this] { goOn(); })),
      m_save(pushButton("saveArena", tr("Save…"), [this] { askToSave(); }))
{
    addControls({pushButton("setUpArena", tr("Set Up…"), [this] { askForPlan(m_plan.format); }),
                 pushButton("runArenaAgain", tr("Run Again"), [this] { run(); }), m_goOn, nullptr,
                 m_save});
    for (QWidget* details : std::initializer_list<QWidget*>{m_crossTable, m_chart}) {
        addDetails(details);
        details->hide();
    }
    connect(&m_job, &Job::stateChanged, this, &ArenaWindow::enableButtons);
    enableButtons();
}

void ArenaWindow::bringUp()
{
    if (m_plan.setup.players.empty() && !m_job.isRunning()) {
        askForPlan(ArenaFormat::Together);
    } else {
        show();
        activateWindow();
    }
}

void ArenaWindow::askForPlan(ArenaFormat format)
{
    if (m_job.isRunning()) {
        bringUp();
        return;
    }
    ArenaPlan plan = m_plan;
    if (plan.setup.players.empty() || plan.format != format) {
        plan.setup = firstArenaSetup(m_roster, format);
        plan.games = usualGamesOf(format);
        plan.format = format;
    }
    askForArenaPlan(isVisible() ? this : parentWidget(), m_roster, m_preferences, plan,
                    [this](const ArenaPlan& chosen) {
                        m_plan = chosen;
                        run();
                        bringUp();
                    });
}

void ArenaWindow::run()
{
    if (m_plan.setup.players.empty()) {
        askForPlan(ArenaFormat::Together);
        return;
    }
    m_roster.seatIn(m_plan.setup.players);
    showRows({});
    m_result.reset();
    m_crossTable->hide();
    m_chart->hide();
    start(tr("Playing"), [plan = m_plan, waits = m_roster.timeoutOverride()](
                             const Progress& progress, const ArenaObserver& observer) mutable {
        return withServers(plan, plan.setup.players, waits, progress,
                           [&] { return runArena(plan, progress, observer); });
    });
}

void ArenaWindow::goOn()
{
    if (const QString lack = m_roster.seatIn(m_result->plan.setup.players); !lack.isEmpty()) {
        m_summary->setText(lack);
        return;
    }
    start(tr("Playing"), [result = *m_result, waits = m_roster.timeoutOverride()](
                             const Progress& progress, const ArenaObserver& observer) mutable {
        // The snakes keep the looks that they have had in this run.
        PerSnake<Player> players = result.plan.setup.players;
        return withServers(result.plan, players, waits, progress,
                           [&] { return continueArena(result, progress, observer); });
    });
}

void ArenaWindow::askToSave()
{
    m_files.askFolder(this, tr("Folder for the Run’s Games"), [this](const QString& folder) {
        if (m_result) {
            start(tr("Saving"), [result = *m_result, path = folder.toStdString()](
                                    const Progress& progress, const ArenaObserver&) {
                return saveRun(result, path, progress);
            });
        }
    });
}

void ArenaWindow::openFolder(const QString& folder)
{
    show();
    // New work would throw away the games of the work that is running.
    if (!m_job.isRunning()) {
        start(tr("Opening"), [path = folder.toStdString(),
                              jobs = m_plan.jobs](const Progress& progress, const ArenaObserver&) {
            auto result = openRun(path, progress);
            if (result) {
                result->plan.jobs = jobs;
            }
            return result;
        });
    }
}

void ArenaWindow::start(const QString& title, const Work& work)
{
    const ArenaObserver observer = [this, number = ++m_works](const ArenaResult& result) {
        QMetaObject::invokeMethod(
            this,
            [this, number, standings = Standings(result)] {
                if (number == m_works) {
                    showStandings(standings);
                }
            },
            Qt::QueuedConnection);
    };
    m_summary->clear();
    m_job.start(
        title, [work, observer](const Progress& progress) { return work(progress, observer); },
        [this](Result<ArenaResult> result) {
            if (!result) {
                m_summary->setText(describeWithOutput(result.problem()));
                return;
            }
            showRows({});
            m_result = std::move(*result);
            const std::optional<Seed> seed = m_plan.setup.seed;
            m_plan = m_result->plan;
            m_plan.setup.seed = seed;
            m_plan.saveFolder.clear();
            showStandings(Standings(*m_result));
            QStringList lines{m_summary->text()};
            if (const auto& problem =
                    m_result->breakdown ? m_result->breakdown : m_result->saveProblem) {
                lines.prepend(describeWithOutput(*problem));
            } else if (!m_result->plan.saveFolder.empty()) {
                lines << tr("The games are saved in %1.").arg(toQString(m_result->plan.saveFolder));
            }
            if (!m_result->earlierRunFolder.empty()) {
                lines << translated(Text::tr("The games of an earlier run were moved to %1.")
                                        .arg(m_result->earlierRunFolder));
            }
            m_summary->setText(lines.join('\n'));
            enableButtons();
        });
}

void ArenaWindow::showStandings(const Standings& standings)
{
    m_summary->setText(translated(standings.summary));
    showRows(standings.table);
    m_crossTable->setVisible(!standings.crossTable.empty());
    m_crossTable->setRows(standings.crossTable);
    m_crossTable->fitHeight();
    m_chart->setVisible(standings.test.has_value());
    m_chart->setTest(standings.test.value_or(SequentialTest()));
}

void ArenaWindow::enableButtons()
{
    // New work would throw away the games of the work that is running.
    for (QPushButton* button : findChildren<QPushButton*>(Qt::FindDirectChildrenOnly)) {
        button->setEnabled(!m_job.isRunning());
    }
    const bool hasResult = m_result && !m_job.isRunning();
    m_goOn->setEnabled(hasResult && !m_result->isFinished());
    m_save->setEnabled(hasResult && m_result->games > 0);
}

Losses ArenaWindow::lossesOf(std::size_t row) const
{
    if (!m_result || m_job.isRunning()) {
        return {};
    }
    const Standing& standing = m_result->standings[row];
    return lossesInArena(
        translated(Text::tr("%1: %2").arg(m_result->nameOf(row)).arg(describeDeaths(standing))),
        *m_result, row, standing.losses);
}

} // namespace snakelab
