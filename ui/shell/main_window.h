#pragma once

#include "ui/document/studio.h"
#include "ui/open/opener.h"

#include <QMainWindow>

namespace snakelab {

class Arrangement;
class LibraryPanel;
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
    void buildLayoutActions(const Commands& commands, LibraryPanel* library);

    Studio& m_studio;
    Opener* m_opener;
    BoardView* m_board = nullptr;
    Arrangement* m_arrangement;
    QAction* m_showLibrary = nullptr;
    bool m_mayClose = false;
};

} // namespace snakelab
