#pragma once

#include "ui/session/active_session.h"

#include <QTabBar>

namespace snakelab {

/// A tab for each open game. It shows only while there are several.
class GameTabs : public QTabBar {
    Q_OBJECT

public:
    GameTabs(QWidget* window, ActiveSession& session);

    /// The commands that close a tab and go from one to another.
    const QList<QAction*>& commands() const { return m_commands; }

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    static QString titleOf(const GameSession& session);
    void addClosableTab();
    void closeTab(int index);
    void step(int by);
    void refresh();

    ActiveSession& m_session;
    QList<QAction*> m_commands;
    bool m_isRefreshing = false;
};

} // namespace snakelab
