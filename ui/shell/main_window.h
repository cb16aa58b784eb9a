#pragma once

#include "ui/document/studio.h"
#include "ui/open/opener.h"

#include <QMainWindow>

namespace snakelab {

class BoardView;

/// Wires the features to the studio, the menus and the docks. It decides nothing.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The studio must outlive it.
    explicit MainWindow(Studio& studio);
    ~MainWindow() override;

    Opener& opener() { return *m_opener; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Commands;

    void buildCentre(const Commands& commands);
    void buildGameMenus(const Commands& commands);
    void buildDocks(const Commands& commands);
    void buildToolBar(const Commands& commands, const QList<QAction*>& workspaces);
    QDockWidget* dock(const char* name, const QString& title, QWidget* content,
                      Qt::DockWidgetArea area);
    void arrange();

    Studio& m_studio;
    Opener* m_opener;
    BoardView* m_board = nullptr;
    QDockWidget* m_scoreboard = nullptr;
    QDockWidget* m_debugger = nullptr;
    QDockWidget* m_editor = nullptr;
    QDockWidget* m_room = nullptr;
    QDockWidget* m_workbench = nullptr;
    QDockWidget* m_timeline = nullptr;
    QDockWidget* m_library = nullptr;
    QAction* m_showLibrary = nullptr;
    bool m_mayClose = false;
    /// By workspace.
    std::array<bool, 4> m_showsLibrary{false, true, false, false};
};

} // namespace snakelab
