#pragma once

#include "ui/editor/board_tools.h"

#include <QMenu>
#include <QTabWidget>

namespace snakelab {

/// The editor's tabs, and the commands of the Edit menu that change the replay.
class Editor : public QWidget {
    Q_OBJECT

public:
    Editor(QWidget* window, Studio& studio, QMenu& menu);

    BoardTools& boardTools() { return *m_boardTools; }

private:
    enum Tab { MovesTab, BoardTab, LinesTab, HistoryTab };

    QWidget* movesTab(QAction* playOn);
    void addTurnCommands(QMenu& menu);
    void addPlayerCommands(QMenu& menu);
    void analyse();
    void reveal(Tab tab);

    QWidget* m_window;
    Studio& m_studio;
    QTabWidget* m_tabs;
    BoardTools* m_boardTools;
    Job m_analysis;
};

} // namespace snakelab
