#include "ui/workbench/workbench.h"

#include "core/arena/saved_run.h"
#include "core/arena/saved_tuning.h"
#include "ui/setup/snake_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/arena_window.h"
#include "ui/workbench/ask_panel.h"
#include "ui/workbench/challenges_window.h"
#include "ui/workbench/dataset_dialog.h"
#include "ui/workbench/folder_window.h"
#include "ui/workbench/pull_dialog.h"
#include "ui/workbench/roster_panel.h"
#include "ui/workbench/tests_panel.h"
#include "ui/workbench/tuning_window.h"

#include <QMenu>

namespace snakelab {

namespace {

enum WorkbenchTab { RosterTab, AskTab, TestsTab };

} // namespace

Workbench::Workbench(QWidget* window, ActiveSession& session, PlaybackController& playback,
                     Workspaces& workspaces, BotQueries& queries, Roster& roster,
                     const GameStyle& style, Preferences& preferences, FileDialogs& files,
                     Notices& notices, QMenu& menu)
    : m_window(window), m_session(session), m_workspaces(workspaces), m_roster(roster),
      m_preferences(preferences), m_notices(notices), m_files(files)
{
    makeFlat(named(this, "workbenchTabs", tr("Workbench")));

    auto* tests =
        new TestsPanel(session, playback, queries, roster, style, preferences, files, notices);
    const auto ask = [this, &session, &playback, &queries,
                      &roster](void (BotQueries::*question)(SnakeId)) {
        return [this, &session, &playback, &queries, &roster, question] {
            playback.pause();
            const auto put = [&session, &queries, question](const SeatSpec& /*seat*/) {
                (queries.*question)(session->selectedSnake());
            };
            roster.chosen() == nullptr ? askForSnake(this, roster, nullptr, put) : put({});
        };
    };
    QAction* position = command("askPosition", tr("Ask About This &Position"),
                                {Qt::CTRL | Qt::Key_J}, AskTab, ask(&BotQueries::askPosition));
    QAction* game =
        command("askWholeGame", tr("Ask About the Whole &Game"), {Qt::CTRL | Qt::SHIFT | Qt::Key_J},
                AskTab, ask(&BotQueries::askWholeGame));
    position->setIconText(tr("Ask This Position"));
    game->setIconText(tr("Ask Whole Game"));
    QAction* noTimeout = makeToggle(window, "noTimeout", tr("Wait Without &Timeout"), {},
                                    [&roster](bool waits) { roster.setHasTimeout(!waits); });

    addTab(new RosterPanel(roster, style, preferences), tr("Roster"));

    addTab(new AskPanel(session, playback, queries, roster, preferences, {position, game}),
           tr("Ask"));
    addTab(tests, tr("Tests"));
    setCurrentIndex(roster.entries().empty() ? RosterTab : AskTab);

    menu.addActions(
        {command("showRoster", tr("&Roster"), {}, RosterTab, [] {}),
         makeAction(window, "showTraffic", tr("Tra&ffic"), {}, [this] { emit trafficWanted(); }),
         noTimeout});
    menu.addSeparator();
    menu.addActions(
        {position, game,
         command("saveTest", tr("&Save Position as Test…"), {Qt::CTRL | Qt::Key_T}, TestsTab,
                 [tests] { tests->saveTest(); }),
         command("runTests", tr("R&un Position Tests"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                 TestsTab, [tests] { tests->run(); }),
         command("restartSnake", tr("R&estart Snake and Test"), {Qt::Key_F5}, RosterTab,
                 [this, &queries] { restart(queries); })});
    menu.addSeparator();
    addMeasures(menu);
}

QAction* Workbench::command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                            int tab, const std::function<void()>& run)
{
    return makeAction(m_window, name, text, keys, [this, tab, run] {
        m_workspaces.setCurrent(Workspace::Workbench);
        setCurrentIndex(tab);
        run();
    });
}

void Workbench::restart(BotQueries& queries)
{
    const Roster::Entry* snake = m_roster.chosen();
    if (snake == nullptr) {
        m_notices.note(BotQueries::tr("Add your snake to the roster first."));
        return;
    }
    queries.testJob().cancel();
    SnakePool::common()->retireAll();
    m_roster.refresh(snake->seat, [this, &queries] {
        if (const QString folder = m_preferences.testFolder(); !folder.isEmpty()) {
            setCurrentIndex(TestsTab);
            queries.runTests(folder);
        }
    });
}

template <typename Window>
Window& Workbench::resultsWindow(auto&... arguments)
{
    auto& shown = findOrCreateChild<Window>(m_window, m_session, m_workspaces, m_roster, m_notices,
                                            arguments...);
    m_results = &shown;
    shown.addActions(m_lossActions);
    for (QAction* action : m_lossActions) {
        action->setEnabled(true);
    }
    return shown;
}

void Workbench::openFolder(const QString& path)
{
    if (holdsRun(path.toStdString())) {
        resultsWindow<ArenaWindow>(m_preferences, m_files).openFolder(path);
    } else if (holdsTuning(path.toStdString())) {
        findOrCreateChild<TuningWindow>(m_window, m_roster, m_preferences, m_files)
            .openFolder(path);
    } else {
        resultsWindow<FolderWindow>().openFolder(path);
    }
}

void Workbench::addMeasures(QMenu& menu)
{
    menu.addAction(makeAction(m_window, "challenges", tr("&Challenges…"), {}, [this] {
        auto& shown = resultsWindow<ChallengesWindow>();
        shown.show();
        shown.activateWindow();
    }));
    menu.addAction(makeAction(m_window, "arena", tr("&Arena…"), {}, [this] {
        resultsWindow<ArenaWindow>(m_preferences, m_files).bringUp();
    }));
    menu.addAction(makeAction(m_window, "compare", tr("Co&mpare Two Versions…"), {}, [this] {
        resultsWindow<ArenaWindow>(m_preferences, m_files).askForPlan(ArenaFormat::Comparison);
    }));

    menu.addAction(makeAction(m_window, "tune", tr("Tune Va&lues…"), {}, [this] {
        findOrCreateChild<TuningWindow>(m_window, m_roster, m_preferences, m_files).bringUp();
    }));
    menu.addSeparator();
    menu.addAction(makeAction(m_window, "pull", tr("Fetc&h My Games…"), {}, [this] {
        auto* dialog = new PullDialog(m_window, m_preferences, m_files);
        connect(dialog, &PullDialog::pulled, this,
                [this](const QString& folder, const QString& summary) {
                    resultsWindow<FolderWindow>().openFolder(folder, summary);
                });
        present(dialog);
    }));
    menu.addAction(makeAction(m_window, "dataset", tr("Export Training &Data…"), {},
                              [this] { present(new DatasetDialog(m_window, m_files)); }));

    m_lossActions = {makeAction(m_window, "nextLoss", tr("&Next Loss"), {Qt::Key_F4},
                                [this] { m_results->stepThroughLosses(1); }),
                     makeAction(m_window, "previousLoss", tr("Pre&vious Loss"),
                                {Qt::SHIFT | Qt::Key_F4},
                                [this] { m_results->stepThroughLosses(-1); })};
    for (QAction* action : m_lossActions) {
        action->setEnabled(false);
    }
    menu.addSeparator();
    menu.addActions(m_lossActions);
}

} // namespace snakelab
