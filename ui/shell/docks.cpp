#include "ui/shell/docks.h"

#include "ui/widgets/parts.h"

#include <QLayout>
#include <QToolButton>

namespace snakelab {

QDockWidget* Docks::add(Dock dock, const char* name, const QString& title, QWidget* content,
                        const std::function<void()>& onClose)
{
    const bool isClosable = dock != Room && dock < LevelTools;
    QDockWidget* added = m_docks[dock] = named(new QDockWidget(title, &m_window), name, title);
    added->setFeatures(!isClosable
                           ? QDockWidget::DockWidgetMovable
                           : QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    added->setWidget(content);

    // Qt's own title bar would take the height of a row from the charts.
    auto* bar = named(new QWidget, "dockTitle");
    bar->setAttribute(Qt::WA_StyledBackground);
    bar->setCursor(Qt::OpenHandCursor);
    QBoxLayout* row = rowOf({plainLabel(title), nullptr});
    row->setContentsMargins(10, 2, 3, 0);
    bar->setLayout(row);
    if (isClosable) {
        QToolButton* close = buttonFor(
            makeAction(added, "closeDock", tr("Close %1").arg(title), {}, onClose, "close"));
        close->setIconSize({10, 10});
        close->setFixedSize(16, 14);
        close->setCursor(Qt::ArrowCursor);
        row->addWidget(close);
    }
    added->setTitleBarWidget(bar);
    return added;
}

QList<QRect> Docks::geometries() const
{
    QList<QRect> all;
    for (const QDockWidget* dock : m_docks) {
        all << dock->geometry();
    }
    return all;
}

void Docks::place(Arrangement::Kind kind)
{
    for (const Dock dock : {Room, Library, LevelTools}) {
        m_window.addDockWidget(Qt::LeftDockWidgetArea, m_docks[dock]);
    }
    for (const Dock dock :
         {Scores, Debugger, Editor, Workbench, Traffic, LevelSettings, Puzzles, Timeline}) {
        const bool isBelow = dock == Timeline && kind == Arrangement::Kind::TimelineBelow;
        m_window.addDockWidget(isBelow ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea,
                               m_docks[dock], Qt::Vertical);
    }
    const auto putAfter = [this](Dock first, Dock second, Qt::Orientation orientation) {
        m_window.splitDockWidget(m_docks[first], m_docks[second], orientation);
    };
    if (kind != Arrangement::Kind::TimelineBelow) {
        const bool isTall = kind == Arrangement::Kind::TallPanel;
        putAfter(Scores, Debugger, Qt::Horizontal);
        putAfter(Debugger, Editor, Qt::Vertical);
        putAfter(Editor, Workbench, Qt::Vertical);
        putAfter(isTall ? Workbench : Scores, Traffic, Qt::Vertical);
        if (isTall) {
            putAfter(Scores, Timeline, Qt::Vertical);
        }
    }
}

void Docks::resize(std::initializer_list<std::pair<Dock, int>> wanted, Qt::Orientation orientation)
{
    QList<QDockWidget*> docks;
    QList<int> sizes;
    for (const auto& [dock, size] : wanted) {
        if (!m_docks[dock]->isHidden()) {
            docks << m_docks[dock];
            sizes << std::max(size, 1);
        }
    }
    m_window.resizeDocks(docks, sizes, orientation);
}

void Docks::size(const Arrangement& arrangement, Dock panel, Sizes sizes)
{
    const auto [kind, right, panelWidth, timelineHeight] = arrangement;
    const auto [left, height, scores] = sizes;
    // Qt ignores the size of a dock that it has not laid out since it was shown.
    m_window.layout()->activate();
    const int traffic =
        m_docks[Traffic]->isHidden() ? 0 : height * (panel == Editor ? 34 : 50) / 100;
    resize({{Room, left},
            {Library, left},
            {LevelTools, left},
            {LevelSettings, right},
            {Puzzles, right},
            {Scores, kind == Arrangement::Kind::TimelineBelow ? right : right - panelWidth - 1},
            {panel, panelWidth}},
           Qt::Horizontal);
    switch (kind) {
    case Arrangement::Kind::TimelineBelow:
        resize({{Scores, scores},
                {panel, height - scores - traffic * 2 / 3},
                {Puzzles, height - scores},
                {Traffic, traffic * 2 / 3},
                {Timeline, timelineHeight}},
               Qt::Vertical);
        break;
    case Arrangement::Kind::TimelineBeside:
        resize({{Timeline, right}}, Qt::Horizontal);
        resize(
            {{Scores, traffic > 0 ? std::min(scores, (height - timelineHeight) / 2)
                                  : height - timelineHeight},
             {Traffic, std::max(height - timelineHeight - scores, (height - timelineHeight) / 2)}},
            Qt::Vertical);
        resize({{panel, height - timelineHeight}, {Timeline, timelineHeight}}, Qt::Vertical);
        break;
    case Arrangement::Kind::TallPanel:
        resize({{Scores, scores},
                {Timeline, height - scores},
                {panel, height - traffic},
                {Traffic, traffic}},
               Qt::Vertical);
        break;
    }
}

} // namespace snakelab
