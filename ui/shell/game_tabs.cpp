#include "ui/shell/game_tabs.h"

#include "core/levels/campaign.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolButton>

namespace snakelab {

GameTabs::GameTabs(QWidget* window, ActiveSession& session) : m_session(session)
{
    named(this, "gameTabs", tr("Open games"));
    setDrawBase(false);
    setExpanding(false);
    setMovable(true);
    setElideMode(Qt::ElideRight);
    setFocusPolicy(Qt::TabFocus);
    m_commands = {makeAction(window, "closeGame", tr("Close Ta&b"), {Qt::CTRL | Qt::Key_W},
                             [this] { m_session.close(*m_session); }),
                  makeAction(window, "nextGame", tr("Next Tab"),
                             {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown},
                             [this] { step(1); }),
                  makeAction(window, "previousGame", tr("Previous Tab"),
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp},
                             [this] { step(-1); })};
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (!m_isRefreshing) {
            m_session.show(*m_session.all()[index]);
        }
    });
    connect(this, &QTabBar::tabMoved, &session, &ActiveSession::moveTab);
    connect(&session, &ActiveSession::tabsChanged, this, &GameTabs::refresh);
    connect(&session, &ActiveSession::historyChanged, this, &GameTabs::refresh);
    refresh();
}

QString GameTabs::titleOf(const GameSession& session)
{
    const Rules& rules = session.line().rules();
    switch (session.role()) {
    case GameSession::Role::Room: return tr("Room");
    case GameSession::Role::Trial: return tr("Trying out");

    default: break;
    }
    if (!session.title().isEmpty()) {
        return toQString(printable(session.title().toStdString()));
    }
    return translated(rules.level.title.empty()
                          ? modeTitle(rules.mode, session.replay().info.players.count())
                          : snakelab::titleOf(rules.level));
}

QSize GameTabs::tabSizeHint(int index) const
{
    return QTabBar::tabSizeHint(index).boundedTo({220, QWIDGETSIZE_MAX});
}

QSize GameTabs::minimumTabSizeHint(int index) const
{
    // Rather than lose their names, the tabs scroll.
    return tabSizeHint(index).boundedTo({130, QWIDGETSIZE_MAX});
}

void GameTabs::mouseReleaseEvent(QMouseEvent* event)
{
    QTabBar::mouseReleaseEvent(event);
    if (event->button() == Qt::MiddleButton) {
        closeTab(tabAt(event->pos()));
    }
}

void GameTabs::addClosableTab()
{
    auto* close = named(new QToolButton, "closeTab", tr("Close"));
    close->setIcon(themedIcon("close"));
    close->setIconSize({11, 11});
    close->setFixedSize(17, 17);
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, this,
            [this, close] { closeTab(tabAt(close->geometry().center())); });
    setTabButton(addTab({}), RightSide, close);
}

void GameTabs::closeTab(int index)
{
    if (index >= 0) {
        m_session.close(*m_session.all()[index]);
    }
}

void GameTabs::step(int by)
{
    setCurrentIndex((currentIndex() + by + count()) % count());
}

void GameTabs::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const std::vector<GameSession*> sessions = m_session.all();
    while (count() != std::ssize(sessions)) {
        count() < std::ssize(sessions) ? addClosableTab() : removeTab(count() - 1);
    }
    for (int index = 0; index < count(); ++index) {
        const GameSession& session = *sessions[index];
        const QString title = titleOf(session);
        // This runs on each turn of a live game, and a new text makes Qt lay the bar out again.
        if (const QString text =
                (session.history().isModified() ? "• " : "") + QString(title).replace('&', "&&");
            text != tabText(index)) {
            setTabText(index, text);
        }
        setTabToolTip(index,
                      plainTooltip(session.file().path.isEmpty() ? title : session.file().path));
        if (m_session.isShown(&session)) {
            setCurrentIndex(index);
        }
    }
    setVisible(count() > 1);
}

} // namespace snakelab
