#pragma once

#include "ui/open/kept_tabs.h"
#include "ui/open/opener.h"
#include "ui/shell/window_state.h"

#include <QMainWindow>

namespace snakelab {

class DockLayout;
class GameTabs;
class LibraryPanel;
class BoardView;

/// Wires the features to the state, the menus and the docks. It decides nothing.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The state must outlive it.
    explicit MainWindow(WindowState& state);
    ~MainWindow() override;

    Opener& opener() { return *m_opener; }
    KeptTabs& keptTabs() { return *m_keptTabs; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Commands;

    void buildCentre(const Commands& commands);
    void buildGameMenus(const Commands& commands);
    void buildDocks(const Commands& commands);
    void buildEditors(const Commands& commands);
    void buildToolBar(const Commands& commands, const QList<QAction*>& workspaces);
    void buildLayoutActions(const Commands& commands, LibraryPanel* library);

    WindowState& m_state;
    Opener* m_opener;
    KeptTabs* m_keptTabs;
    GameTabs* m_tabs = nullptr;
    BoardView* m_board = nullptr;
    DockLayout* m_dockLayout;
    QAction* m_showLibrary = nullptr;

    bool m_mayClose = false;
};

} // namespace snakelab
