#include "ui/workbench/workbench.h"

#include "ui/setup/snake_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/arena_window.h"
#include "ui/workbench/ask_panel.h"
#include "ui/workbench/challenges_window.h"
#include "ui/workbench/roster_panel.h"
#include "ui/workbench/tests_panel.h"
#include "ui/workbench/traffic_panel.h"

#include <QMenu>

namespace snakelab {

namespace {

enum WorkbenchTab { RosterTab, TrafficTab, AskTab, TestsTab };

} // namespace

Workbench::Workbench(QWidget* window, Studio& studio, QMenu& menu)
    : m_window(window), m_studio(studio)
{
    makeFlat(named(this, "workbenchTabs", tr("Workbench")));

    auto* tests = new TestsPanel(studio);
    const auto ask = [this, &studio](void (Questioning::*question)(SnakeId)) {
        return [this, &studio, question] {
            studio.transport.pause();
            const auto put = [&studio, question](const std::string& /*url*/) {
                (studio.questioning.*question)(studio.inspection.selectedSnake());
            };
            studio.roster.chosen() == nullptr ? askForSnake(this, studio.roster, nullptr, put)
                                              : put({});
        };
    };
    QAction* position = command("askPosition", tr("Ask About This &Position"),
                                {Qt::CTRL | Qt::Key_J}, AskTab, ask(&Questioning::askPosition));
    QAction* game =
        command("askWholeGame", tr("Ask About the Whole &Game"), {Qt::CTRL | Qt::SHIFT | Qt::Key_J},
                AskTab, ask(&Questioning::askWholeGame));
    position->setIconText(tr("Ask This Position"));
    game->setIconText(tr("Ask Whole Game"));
    QAction* noTimeout = makeToggle(window, "noTimeout", tr("Wait Without &Timeout"), {},
                                    [&studio](bool waits) { studio.roster.setHasTimeout(!waits); });

    addTab(new RosterPanel(studio), tr("Roster"));
    addTab(new TrafficPanel(studio), tr("Traffic"));
    addTab(new AskPanel(studio, {position, game}), tr("Ask"));
    addTab(tests, tr("Tests"));
    setCurrentIndex(studio.roster.entries().empty() ? RosterTab : TrafficTab);
    connect(tests, &TestsPanel::chosen, this, &Workbench::fileChosen);

    menu.addActions({command("showRoster", tr("&Roster"), {}, RosterTab, [] {}),
                     command("showTraffic", tr("Tra&ffic"), {}, TrafficTab, [] {}), noTimeout});
    menu.addSeparator();
    menu.addActions(
        {position, game,
         command("saveTest", tr("&Save Position as Test…"), {Qt::CTRL | Qt::Key_T}, TestsTab,
                 [tests] { tests->saveTest(); }),
         command("runTests", tr("R&un Position Tests"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                 TestsTab, [tests] { tests->run(); })});
    menu.addSeparator();
    addMeasures(menu);
}

QAction* Workbench::command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                            int tab, const std::function<void()>& run)
{
    return makeAction(m_window, name, text, keys, [this, tab, run] {
        m_studio.setWorkspace(Workspace::Workbench);
        setCurrentIndex(tab);
        run();
    });
}

void Workbench::addMeasures(QMenu& menu)
{
    menu.addAction(makeAction(m_window, "challenges", tr("&Challenges…"), {}, [this] {
        auto& shown = lastingChild<ChallengesWindow>(m_window, m_studio);
        shown.show();
        shown.activateWindow();
    }));
    menu.addAction(makeAction(m_window, "arena", tr("&Arena…"), {},
                              [this] { lastingChild<ArenaWindow>(m_window, m_studio).bringUp(); }));
}

} // namespace snakelab
