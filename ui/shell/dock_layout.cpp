#include "ui/shell/dock_layout.h"

#include "ui/widgets/parts.h"

#include <QEvent>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QScreen>
#include <QToolBar>
#include <QWindowStateChangeEvent>

namespace snakelab {

namespace {

bool hasReplies(const Replay& replay)
{
    return std::ranges::any_of(
               replay.info.players,
               [](const Player& player) { return player.isServer() || player.seat.wasServer(); }) ||
           !replay.line().reply(replay.line().turnOf(1), replay.ownSnake()).raw.isEmpty();
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, const ActiveSession& session, Workspaces& workspaces,
                       RoomController& room, Preferences& preferences)
    : QObject(&window), m_window(window), m_session(session), m_workspaces(workspaces),
      m_room(room), m_preferences(preferences), m_docks(window)
{
    window.setDockOptions(QMainWindow::AllowNestedDocks);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    // Stated, or the window would grow to fit two workspaces in the moment between them.
    window.setMinimumSize(900, 600);
    window.installEventFilter(this);
    connect(&workspaces, &Workspaces::changed, this, [this] {
        m_offersLibrary = m_workspaces.current() == Workspace::Review && m_session->isFresh() &&
                          m_session->line().rowCount() == 1;
        arrange();
    });
    connect(&session, &ActiveSession::switched, this, [this] {
        const bool hasTraffic = hasReplies(m_session->replay());
        const bool differs = std::exchange(m_hasTraffic, hasTraffic) != hasTraffic;
        std::exchange(m_offersLibrary, false) || differs ? arrange() : fit();
    });
    connect(&room, &RoomController::changed, this, [this] {
        if (const bool isIn = m_room.isInRoom(); std::exchange(m_isInRoom, isIn) != isIn) {
            m_layouts[static_cast<std::size_t>(Workspace::Play)].showsLibrary = false;
            arrange();
        }
    });
}

void DockLayout::add(Dock dock, const char* name, const QString& title, QWidget* content)
{
    const auto close = [this, dock] {
        dock == Library ? setShowsLibrary(m_workspaces.current(), false) : setClosed(dock, true);
    };
    const QDockWidget* added = m_docks.add(dock, name, title, content, close);
    connect(added, &QDockWidget::dockLocationChanged, this, [this] {
        if (!m_isArranging) {
            layout().state = m_window.saveState();
            m_placed.reset();
        }
    });
}

void DockLayout::fill(QMenu& menu)
{
    for (const Dock dock : {Scores, Editor, Debugger, Workbench, Traffic, Timeline}) {
        QAction* action =
            makeToggle(&m_window, qPrintable(m_docks[dock]->objectName() + "Shown"),
                       m_docks[dock]->windowTitle(), {}, [this, dock](bool shows) {
                           shows&& dock == Traffic ? revealTraffic() : setClosed(dock, !shows);
                       });
        connect(this, &DockLayout::arranged, action, [this, dock, action] {
            action->setEnabled(belongsToWorkspace(dock) || dock == Traffic);
            action->setChecked(!m_docks[dock]->isHidden());
        });
        menu.addAction(action);
    }
}

void DockLayout::useDefaults()
{
    // The screen's size does not allow for the window's frame, which is not known before the window
    // is shown.
    constexpr QSize frame(16, 48);
    m_layouts = {};
    m_window.resize(QSize(1360, 800).boundedTo(m_window.screen()->availableSize() - frame));
}

void DockLayout::restore()
{
    useDefaults();
    m_window.restoreGeometry(m_preferences.windowGeometry());
    const QStringList stored = m_preferences.dockLayouts();
    for (qsizetype i = 0; i < std::min<qsizetype>(stored.size(), std::ssize(m_layouts)); ++i) {
        const auto part = [&](int index) {
            return std::clamp(stored[i].section(' ', index, index).toInt(), 0, 4000);
        };
        m_layouts[i] = {part(0) != 0, part(1),
                        part(2),      part(3),
                        part(4),      QByteArray::fromBase64(stored[i].section(' ', 5).toLatin1())};
    }
    m_restored = m_layouts;
    // A stored layout may be older than some of the docks, which then stay where this puts them.
    m_docks.place(Arrangement::Kind::TimelineBelow);
    showDocks();
    m_isArranging = false;
    arrange();
}

void DockLayout::remember()
{
    m_preferences.setWindowGeometry(m_window.saveGeometry());
    // A layout that was not changed here may have been changed in another window.
    for (int index = 0; index < std::ssize(m_layouts); ++index) {
        if (const Layout& layout = m_layouts[index]; layout != m_restored[index]) {
            m_preferences.setDockLayout(index, QString("%1 %2 %3 %4 %5 %6")
                                                   .arg(layout.showsLibrary ? 1 : 0)
                                                   .arg(layout.left)
                                                   .arg(layout.right)
                                                   .arg(layout.bottom)
                                                   .arg(layout.closed)
                                                   .arg(QLatin1String(layout.state.toBase64())));
        }
    }
}

void DockLayout::reset()
{
    m_window.showNormal();
    useDefaults();
    arrange();
}

void DockLayout::setShowsLibrary(Workspace workspace, bool shows)
{
    m_layouts[static_cast<std::size_t>(workspace)].showsLibrary = shows;
    m_offersLibrary = false;
    if (workspace == m_workspaces.current()) {
        arrange();
    }
}

void DockLayout::setClosed(Dock dock, bool isClosed)
{
    layout().closed = (layout().closed & ~(1 << dock)) | static_cast<int>(isClosed) << dock;
    arrange();
}

void DockLayout::revealTraffic()
{
    m_hasTraffic = true;
    if (m_workspaces.current() != Workspace::Workbench) {
        m_workspaces.setCurrent(Workspace::Review);
    }
    setClosed(Traffic, false);
}

void DockLayout::setChartCount(int count)
{
    m_chartCount = count;
    fit();
}

void DockLayout::setScoresHeight(int height)
{
    const bool differs = std::exchange(m_scoresHeight, height) != height;
    if (std::exchange(m_awaitsScores, false) || differs) {
        fit();
    }
}

bool DockLayout::showsOnlyTheGame() const
{
    return m_window.isFullScreen() && m_workspaces.current() == Workspace::Play && !m_isInRoom;
}

bool DockLayout::belongsToWorkspace(Dock dock) const
{
    const Workspace workspace = m_workspaces.current();
    if (showsOnlyTheGame()) {
        return false;
    }
    switch (dock) {
    // There is no room for both of these.
    case Room: return m_isInRoom && !showsLibrary();
    case Library: return showsLibrary();
    case Debugger: return workspace == Workspace::Debug;
    case Editor: return workspace == Workspace::Review;
    case Workbench: return workspace == Workspace::Workbench;
    case Traffic:
        return workspace == Workspace::Workbench ||
               (workspace == Workspace::Review && m_hasTraffic);
    case Timeline: return workspace != Workspace::Play && workspace < Workspace::Level;
    case Puzzles: return workspace == Workspace::Puzzles;
    case LevelTools:
    case LevelSettings: return workspace == Workspace::Level;
    default: return workspace != Workspace::Level;
    }
}

bool DockLayout::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange && !m_isArranging &&
        static_cast<QWindowStateChangeEvent*>(event)->oldState().testFlag(Qt::WindowFullScreen) !=
            m_window.isFullScreen()) {
        arrange();
    } else if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        fit();
    } else if (event->type() == QEvent::MouseButtonPress) {
        m_geometriesAtPress = m_docks.geometries();
    } else if (event->type() == QEvent::MouseButtonRelease && !m_geometriesAtPress.isEmpty() &&
               std::exchange(m_geometriesAtPress, {}) != m_docks.geometries()) {
        layout().state = m_window.saveState();
        m_placed.reset();
    }
    return false;
}

void DockLayout::arrange()
{
    m_placed.reset();
    {
        const QScopedValueRollback arranging(m_isArranging, true);
        if (!m_window.restoreState(layout().state)) {
            layout().state.clear();
        }
        showDocks();
    }
    fit();
    m_awaitsScores = true;
    emit arranged();
}

void DockLayout::showDocks()
{
    m_window.menuBar()->setVisible(!showsOnlyTheGame());
    m_window.findChild<QToolBar*>()->setVisible(!showsOnlyTheGame());
    for (int dock = 0; dock < DockCount; ++dock) {
        m_docks[static_cast<Dock>(dock)]->setVisible(belongsToWorkspace(static_cast<Dock>(dock)) &&
                                                     (layout().closed >> dock & 1) == 0);
    }
}

Arrangement DockLayout::usualArrangement(QSize room) const
{
    const Workspace workspace = m_workspaces.current();
    const Arrangement usual = arrangementFor(room, m_session->replay().rules().grid, m_chartCount);
    if (belongsToWorkspace(Timeline) && (layout().closed >> Timeline & 1) == 0 &&
        layout().right == 0 && layout().bottom == 0) {
        return usual;
    }
    const int width =
        layout().right > 0
            ? layout().right
            : std::array{230, 340, 340, 340, 390, 350}[static_cast<std::size_t>(workspace)];
    return {Arrangement::Kind::TimelineBelow, width, width,
            layout().bottom > 0 ? layout().bottom
                                : std::min(usual.timelineHeight, room.height() * 2 / 5)};
}

void DockLayout::fit()
{
    if (m_isArranging || !layout().state.isEmpty()) {
        return;
    }
    const QScopedValueRollback arranging(m_isArranging, true);
    const int left = layout().left > 0 ? layout().left : 250;
    const int bars = m_window.menuBar()->sizeHint().height() +
                     m_window.findChild<QToolBar*>()->sizeHint().height();
    const QSize room =
        m_window.size() -
        QSize(belongsToWorkspace(Library) || belongsToWorkspace(Room) ? left : 0, bars);
    const Arrangement arrangement = usualArrangement(room);
    if (std::exchange(m_placed, arrangement.kind) != arrangement.kind) {
        m_docks.place(arrangement.kind);
        showDocks();
    }
    const Dock unlessDebugging = m_workspaces.current() == Workspace::Review ? Editor : Workbench;
    const Dock panel = m_workspaces.current() == Workspace::Debug ? Debugger : unlessDebugging;
    m_docks.size(arrangement, panel,
                 {.left = left, .height = room.height(), .scores = m_scoresHeight + 16});
}

} // namespace snakelab
