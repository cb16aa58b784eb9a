#include "ui/shell/dock_layout.h"

#include "ui/widgets/parts.h"

#include <QDockWidget>
#include <QEvent>
#include <QScreen>

namespace snakelab {

DockLayout::DockLayout(QMainWindow& window, Workspaces& workspaces, RoomController& room,
                       Preferences& preferences)
    : QObject(&window), m_window(window), m_workspaces(workspaces), m_room(room),
      m_preferences(preferences)
{
    window.setDockOptions({});
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    // Stated, or the window would grow to fit two workspaces in the moment between them.
    window.setMinimumSize(900, 600);
    window.installEventFilter(this);
    connect(&workspaces, &Workspaces::changed, this, &DockLayout::arrange);
    connect(&room, &RoomController::changed, this, [this] {
        if (const bool isIn = m_room.isInRoom(); std::exchange(m_isInRoom, isIn) != isIn) {
            m_layouts[static_cast<std::size_t>(Workspace::Play)].showsLibrary = false;
            arrange();
        }
    });
}

QDockWidget* DockLayout::add(Dock dock, const char* name, const QString& title, QWidget* content)
{
    auto* added = m_docks[dock] = named(new QDockWidget(title), name, title);
    added->setFeatures(QDockWidget::NoDockWidgetFeatures);
    added->setTitleBarWidget(new QWidget);
    added->setWidget(content);
    m_window.addDockWidget(dock == Timeline  ? Qt::BottomDockWidgetArea
                           : dock <= Library ? Qt::LeftDockWidgetArea
                                             : Qt::RightDockWidgetArea,
                           added);
    return added;
}

void DockLayout::useDefaults()
{
    m_layouts = {};
    m_layouts[static_cast<std::size_t>(Workspace::Review)].showsLibrary = true;
    m_window.resize(QSize(1280, 800).boundedTo(m_window.screen()->availableSize()));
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
        if (!stored[i].isEmpty()) {
            m_layouts[i] = {part(0) != 0, part(1), part(2), part(3)};
        }
    }
    m_restored = m_layouts;
    arrange();
}

void DockLayout::remember()
{
    m_preferences.setWindowGeometry(m_window.saveGeometry());
    // A layout that was not changed here may have been changed in another window.
    for (int index = 0; index < std::ssize(m_layouts); ++index) {
        if (const Layout& layout = m_layouts[index]; layout != m_restored[index]) {
            m_preferences.setDockLayout(index, QString("%1 %2 %3 %4")
                                                   .arg(layout.showsLibrary ? 1 : 0)
                                                   .arg(layout.left)
                                                   .arg(layout.right)
                                                   .arg(layout.bottom));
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
    if (workspace == m_workspaces.current()) {
        arrange();
    }
}

QList<int> DockLayout::sizes() const
{
    return {m_docks[m_docks[Room]->isHidden() ? Library : Room]->width(), m_docks[Scores]->width(),
            m_docks[Timeline]->height()};
}

/// Only sizes that the user has dragged are kept. The others go on following the window's.
bool DockLayout::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        m_sizesAtPress = sizes();
    } else if (event->type() == QEvent::MouseButtonRelease && !m_sizesAtPress.isEmpty()) {
        Layout& layout = m_layouts[static_cast<std::size_t>(m_workspaces.current())];
        const QList<int> before = std::exchange(m_sizesAtPress, {});
        const QList<int> now = sizes();
        const std::array kept{&layout.left, &layout.right, &layout.bottom};
        for (int i = 0; i < std::ssize(kept); ++i) {
            *kept[i] = now[i] != before[i] ? now[i] : *kept[i];
        }
    }
    return false;
}

void DockLayout::arrange()
{
    const Workspace workspace = m_workspaces.current();
    // There is no room for both.
    m_docks[Room]->setVisible(m_isInRoom && !showsLibrary());
    m_docks[Library]->setVisible(showsLibrary());
    m_docks[Timeline]->setVisible(workspace != Workspace::Play);
    m_docks[Debugger]->setVisible(workspace == Workspace::Debug);
    m_docks[Editor]->setVisible(workspace == Workspace::Review);
    m_docks[Workbench]->setVisible(workspace == Workspace::Workbench);

    const auto orUsual = [](int size, int usual) { return size > 0 ? size : usual; };
    const int left = orUsual(layout().left, 250);
    const int right = orUsual(layout().right,
                              std::array{230, 310, 340, 340}[static_cast<std::size_t>(workspace)]);
    m_window.resizeDocks({m_docks[Room], m_docks[Library], m_docks[Scores]}, {left, left, right},
                         Qt::Horizontal);
    m_window.resizeDocks({m_docks[Timeline]},
                         {orUsual(layout().bottom, std::clamp(m_window.height() / 3, 200, 320))},
                         Qt::Vertical);
    emit arranged();
}

} // namespace snakelab
