#include "ui/workbench/arena_window.h"

#include "core/arena/arena_reports.h"
#include "core/net/http_seat.h"
#include "core/platform/translation.h"
#include "ui/setup/setup_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QPushButton>
#include <QSpinBox>
#include <QThread>

namespace snakelab {

namespace {

Setup firstArenaSetup(const Roster& roster)
{
    Setup setup{rulesFor(Mode::Standard)};
    for (const BotKind bot : {BotKind::Hungry, BotKind::Careful}) {
        setup.players.push_back(defaultPlayer(snakeId(setup.players.size()), bot));
        setup.players.back().name = botNames(bot);
    }
    if (const Roster::Entry* snake = roster.chosen()) {
        setup.players.front() = snake->seated(setup.players.front());
    }
    return setup;
}

} // namespace

ArenaWindow::ArenaWindow(QWidget* parent, ActiveSession& session, Workspaces& workspaces,
                         Roster& roster, Preferences& preferences, Notices& notices)
    : ResultsWindow(parent, session, workspaces, notices, tr("Arena")), m_roster(roster),
      m_preferences(preferences),
      m_plan{.jobs = QThread::idealThreadCount(), .urlSeats = httpSeats(roster.timeoutOverride())}
{
    addControls({pushButton("setUpArena", tr("Set Up…"), [this] { askForPlan(); }),
                 pushButton("runArenaAgain", tr("Run Again"), [this] { run(); }), nullptr});
}

void ArenaWindow::bringUp()
{
    if (m_plan.setup.players.empty()) {
        askForPlan();
    } else {
        show();
        activateWindow();
    }
}

void ArenaWindow::askForPlan()
{
    auto* dialog = new SetupDialog(
        isVisible() ? this : parentWidget(), m_roster, m_preferences,
        m_plan.setup.players.empty() ? firstArenaSetup(m_roster) : m_plan.setup,
        {.title = tr("Arena"), .accept = tr("Run"), .hasUrls = true, .hasClock = false});
    const auto number = [](const char* name, const QString& title, int value, int most) {
        auto* box = named(new QSpinBox, name, title);
        box->setRange(1, most);
        box->setValue(value);
        return box;
    };
    QSpinBox* games = number("games", tr("Games"), m_plan.games, maxArenaGames);
    QSpinBox* jobs = number("jobs", tr("Games at once"), m_plan.jobs, maxArenaJobs);
    dialog->addRow(rowOf({plainLabel(games->accessibleName()), games,
                          plainLabel(jobs->accessibleName()), jobs, nullptr},
                         10));
    connect(dialog, &QDialog::accepted, this, [this, dialog, games, jobs] {
        m_plan.setup = dialog->setup();
        m_plan.games = games->value();
        m_plan.jobs = jobs->value();
        run();
        bringUp();
    });
    present(dialog);
}

void ArenaWindow::run()
{
    showRows({});
    m_summary->setText(tr("Stop keeps the games played so far."));
    m_job.start(
        tr("Playing %n game(s)", nullptr, m_plan.games),
        [plan = m_plan](const Progress& progress) { return runArena(plan, progress); },
        [this](Result<ArenaResult> result) {
            m_summary->setText(translated(result ? describe(*result) : result.problem().cause));
            if (result) {
                m_result = std::move(*result);
                showRows(standingsTable(*m_result));
            }
        });
}

ResultsWindow::Losses ArenaWindow::lossesOf(std::size_t row) const
{
    const Standing& standing = m_result->standings[row];
    return {translated(Text::tr("%1: %2").arg(m_result->nameOf(row)).arg(describeDeaths(standing))),
            &*m_result, row, standing.losses};
}

} // namespace snakelab
