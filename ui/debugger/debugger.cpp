#include "ui/debugger/debugger.h"

#include "core/platform/translation.h"
#include "ui/debugger/checks_panel.h"
#include "ui/debugger/sets_panel.h"
#include "ui/debugger/stages_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QTabBar>

namespace snakelab {

Debugger::Debugger(QWidget* window, ActiveSession& session, PlaybackController& playback,
                   Workspaces& workspaces, Inspection& inspection, const GameStyle& style,
                   Preferences& preferences, Notices& notices, QMenu& menu)
    : m_window(window), m_session(session), m_playback(playback), m_workspaces(workspaces),
      m_inspection(inspection), m_style(style),
      m_faults(new FaultInjector(this, session, playback, notices)),
      m_tabs(named(new QTabWidget, "debuggerTabs", tr("Debugger")))
{
    setAttribute(Qt::WA_StyledBackground);
    QAction* toggle = makeToggle(window, "debug", tr("&Integrity Checks"), {Qt::Key_F12},
                                 [&workspaces](bool isOn) { workspaces.setDebugging(isOn); });
    QAction* checkAll = command("checkWholeReplay", tr("Check the &Whole Game"), {Qt::Key_F7},
                                Checks, [&] { inspection.checkWholeReplay(); });
    QAction* previous = command(
        "previousStage", tr("Previous Stage"), {Qt::Key_F8}, Stages,
        [&] { inspection.previousStage(); }, "up");
    QAction* next = command(
        "nextStage", tr("Next Stage"), {Qt::Key_F9}, Stages, [&] { inspection.nextStage(); },
        "down");
    menu.addActions({toggle, checkAll, previous, next});
    menu.addSeparator();

    makeFlat(m_tabs);
    m_tabs->addTab(new SetsPanel(session, inspection, style), tr("Sets"));
    m_tabs->addTab(new ChecksPanel(session, playback, inspection, style, preferences, checkAll),
                   tr("Checks"));
    m_tabs->addTab(new StagesPanel(session, inspection, preferences, previous, next), tr("Turn"));
    QBoxLayout* column = columnIn(this, 0, 0);
    QBoxLayout* menus = rowOf({buttonFor(runUntilMenu(menu), tr("Run Until")),
                               buttonFor(overlayMenu(menu), tr("Overlays")),
                               buttonFor(faultMenu(menu), tr("Break It"))},
                              2);
    menus->setContentsMargins(6, 2, 6, 6);
    column->addWidget(m_tabs, 1);
    column->addLayout(menus);

    connect(&workspaces, &Workspaces::changed, this, [this, toggle] {
        toggle->setChecked(m_inspection.isOn());
        if (m_inspection.isOn() && !m_inspection.knownViolations().empty()) {
            m_tabs->setCurrentIndex(Checks);
        }
    });
    connect(&inspection, &Inspection::checksWanted, this,
            [this] { m_tabs->setCurrentIndex(Checks); });
    connect(&inspection, &Inspection::knownViolationsChanged, this, [this] {
        m_tabs->setTabIcon(Checks, m_inspection.knownViolations().empty()
                                       ? QIcon()
                                       : themedIcon("swatch", m_style.theme().violation));
    });
    connect(&inspection, &Inspection::changed, this, [this] {
        // A step into the stages of a turn moves the playhead first, and must keep its tab.
        const bool fails = !m_inspection.violations().empty();
        if (!std::exchange(m_wasFailing, fails) && fails) {
            QMetaObject::invokeMethod(
                this,
                [this] {
                    if (!m_inspection.stage() && !m_inspection.violations().empty()) {
                        m_tabs->setCurrentIndex(Checks);
                    }
                },
                Qt::QueuedConnection);
        }
    });
}

QAction* Debugger::command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                           std::optional<Tab> tab, const std::function<void()>& run,
                           const QString& icon)
{
    return makeAction(
        m_window, name, text, keys,
        [this, tab, run] {
            m_workspaces.setDebugging(true);
            m_tabs->setCurrentIndex(tab ? *tab : m_tabs->currentIndex());
            run();
        },
        icon);
}

QMenu* Debugger::runUntilMenu(QMenu& parent)
{
    using Kind = RunTarget::Kind;
    PlaybackController& playback = m_playback;
    const auto until = [&playback](Kind kind) {
        return [&playback, kind](int value = 0) { playback.runUntil({kind, value}); };
    };
    QAction* health = command("untilHealth", tr("Health Under…"), {}, {}, [this, until] {
        askNumber(m_window, tr("Run Until"), tr("A snake’s health falls under:"), 25, 1, maxHealth,
                  until(Kind::HealthUnder));
    });
    QMenu* menu = parent.addMenu(tr("&Run Until"));
    menu->addActions(
        {command("untilTurn", tr("A Turn…"), {}, {},
                 [this, until] {
                     const TurnRange turns = m_session->turns();
                     askNumber(m_window, tr("Run Until"), tr("Turn:"), m_session->turn() + 10,
                               turns.first, m_session->isLive() ? maxTurn : turns.last,
                               until(Kind::Turn));
                 }),
         command("untilMeal", tr("A Meal"), {}, {}, until(Kind::Meal)),
         command("untilElimination", tr("An Elimination"), {}, {}, until(Kind::Elimination)),
         health, command("untilFailure", tr("A Failed Check"), {}, {}, until(Kind::FailedCheck))});
    connect(menu, &QMenu::aboutToShow, this,
            [this, health] { health->setEnabled(m_session->replay().rules().hasHealth); });
    return menu;
}

QMenu* Debugger::overlayMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(tr("&Overlays"));
    const auto add = [&](const char* name, const QString& text, Overlay overlay) {
        menu->addAction(makeToggle(m_window, name, text, {}, [this, overlay](bool isShown) {
            m_workspaces.setDebugging(true);
            m_inspection.setShown(overlay, isShown);
        }));
    };
    add("safeMoves", tr("Safe Moves of the Selected Snake"), Overlay::SafeMoves);
    add("headToHead", tr("Cells Where It May Lose a Head-to-Head"), Overlay::HeadToHead);
    add("space", tr("Space It Can Reach After Each Move"), Overlay::Space);
    add("territory", tr("Who Gets to Each Cell First"), Overlay::Territory);
    return menu;
}

QMenu* Debugger::faultMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(tr("&Break It On Purpose"));
    for (int index = 0; index < faultCount; ++index) {
        const auto fault = static_cast<Fault>(index);
        QAction* action = command("fault", translated(describe(fault)), {}, Checks, [this, fault] {
            m_faults->inject(fault, m_session->selectedSnake());
        });
        connect(menu, &QMenu::aboutToShow, action, [this, action, fault] {
            action->setEnabled(
                isPossible(fault, m_session->position().terrain, m_session->replay().rules()));
        });
        menu->addAction(action);
    }
    QAction* undo =
        command("undoFault", tr("Back to the Game"), {}, {}, [this] { m_faults->closeCopy(); });
    connect(menu, &QMenu::aboutToShow, undo,
            [this, undo] { undo->setEnabled(m_faults->isShowingCopy()); });
    menu->addSeparator();
    menu->addAction(undo);
    return menu;
}

} // namespace snakelab
