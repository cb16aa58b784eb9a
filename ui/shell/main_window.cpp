#include "ui/shell/main_window.h"

#include "ui/debugger/debugger.h"
#include "ui/editor/editor.h"
#include "ui/export/export_actions.h"
#include "ui/help/help_menu.h"
#include "ui/library/library_panel.h"
#include "ui/open/open_actions.h"
#include "ui/play/hint_line.h"
#include "ui/play/key_router.h"
#include "ui/play/result_card.h"
#include "ui/play/scoreboard.h"
#include "ui/rooms/room_panel.h"
#include "ui/shell/appearance.h"
#include "ui/shell/arrangement.h"
#include "ui/shell/view_menu.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/workbench.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

namespace snakelab {

struct MainWindow::Commands {
    PlayActions& play;
    RoomActions& rooms;
    OpenActions& open;
    ExportActions& exports;
    QMenu& game;
    QMenu& edit;
    QMenu& view;
    QMenu& replay;
    QMenu& debug;
    QMenu& snakes;
    QMenu& help;
};

MainWindow::MainWindow(Studio& studio)
    : m_studio(studio), m_opener(new Opener(this, studio)),
      m_arrangement(new Arrangement(*this, studio))
{
    new Appearance(this, studio.preferences);
    auto* keys = new KeyRouter(this, studio);
    const auto menu = [this](const QString& title) -> QMenu& {
        QMenu* added = menuBar()->addMenu(title);
        connect(added, &QMenu::aboutToShow, &m_studio.transport, &Transport::pauseForPerson);
        return *added;
    };
    const Commands commands{*new PlayActions(this, studio),
                            *new RoomActions(this, studio),
                            *new OpenActions(this, studio, *m_opener),
                            *new ExportActions(this, studio),
                            menu(tr("&Game")),
                            menu(tr("&Edit")),
                            menu(tr("&View")),
                            menu(tr("&Replay")),
                            menu(tr("&Debug")),
                            menu(tr("&Snakes")),
                            menu(tr("&Help"))};
    const auto* view = new ViewMenu(this, studio, commands.view);
    buildCentre(commands);
    buildDocks(commands);
    buildGameMenus(commands);
    buildToolBar(commands, view->workspaces);

    const auto retitle = [this] { setWindowTitle(m_studio.title().replace("[*]", "[*][*]")); };
    connect(&studio.history, &History::changed, this, retitle);
    studio.document.setGuard([exports = &commands.exports](const Document::Action& replace) {
        exports->askAboutChanges(replace);
    });
    studio.recovery.offerAbandoned();
    const auto focusBoard = qOverload<>(&QWidget::setFocus);
    connect(m_arrangement, &Arrangement::arranged, m_board, focusBoard);
    connect(&studio.live, &LiveGame::started, m_board, focusBoard);
    connect(keys, &KeyRouter::escaped, m_board, focusBoard);
    setContextMenuPolicy(Qt::NoContextMenu);
    retitle();
    m_arrangement->restore();
}

MainWindow::~MainWindow()
{
    m_studio.document.setGuard({});
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_mayClose || !m_studio.history.isModified());
    if (event->isAccepted()) {
        m_arrangement->remember();
    } else {
        m_studio.document.whenFree([this] {
            m_mayClose = true;
            close();
        });
    }
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange) {
        m_studio.transport.setWindowActive(isActiveWindow());
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::buildCentre(const Commands& commands)
{
    auto* centre = named(new QWidget, "centre");
    m_board = new BoardView(m_studio);
    new ResultCard(m_studio, *m_board, commands.play);
    QBoxLayout* column = columnIn(centre, 0, 0);
    column->addWidget(new NoticeBar(m_studio));
    for (Job* job : {&m_opener->job(), &commands.exports.job, &m_studio.transport.search()}) {
        column->addWidget(new JobBar(*job));
    }
    column->addWidget(m_board, 1);
    column->addWidget(new HintLine(m_studio, *m_board));
    setCentralWidget(centre);
}

void MainWindow::buildGameMenus(const Commands& commands)
{
    const PlayActions& play = commands.play;
    QMenu& game = commands.game;
    game.addActions(
        {play.newGame, play.rematch, play.replaySeed, play.rewind, play.review, play.autopilot});
    game.addSeparator();
    const RoomActions& rooms = commands.rooms;
    game.addActions({rooms.host, rooms.join, rooms.copyInvitation, rooms.leave});
    game.addSeparator();
    game.addActions({commands.open.open, commands.open.link, commands.open.recent->menuAction(),
                     commands.open.recording->menuAction()});
    game.addSeparator();
    game.addActions({commands.exports.save, commands.exports.gif});
    game.addMenu(tr("&Export"))->addActions(commands.exports.otherExports);
    game.addSeparator();
    game.addAction(
        makeAction(this, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); }));

    commands.edit.addActions(commands.exports.copies);
    commands.edit.addSeparator();
    commands.edit.addActions({commands.open.paste, play.keys});
    fillHelpMenu(this, m_studio, commands.help);
}

void MainWindow::buildDocks(const Commands& commands)
{
    Arrangement& docks = *m_arrangement;
    docks.add(Arrangement::Room, "roomDock", tr("Room"), new RoomPanel(m_studio, commands.rooms));
    auto* library = new LibraryPanel(m_studio);
    docks.add(Arrangement::Library, "libraryDock", tr("Library"), library);
    connect(library, &LibraryPanel::chosen, this,
            [this](const QString& path, const QString& title) {
                m_arrangement->setShowsLibrary(Workspace::Review, true);
                m_opener->open({.title = title, .path = path});
            });

    auto* scoreboard = new Scoreboard(m_studio);
    QDockWidget* scores =
        docks.add(Arrangement::Scores, "scoreboardDock", tr("Scoreboard"), scoreboard);
    connect(scoreboard, &Scoreboard::heightWanted, scores, [scores](std::optional<int> height) {
        scores->setMinimumHeight(height.value_or(0));
        scores->setMaximumHeight(height.value_or(QWIDGETSIZE_MAX));
    });
    docks.add(Arrangement::Debugger, "debuggerDock", tr("Debugger"),
              new Debugger(this, m_studio, commands.debug));
    auto* editor = new Editor(this, m_studio, commands.edit);
    docks.add(Arrangement::Editor, "editorDock", tr("Editor"), editor);
    connect(m_board, &BoardView::cellPressed, &editor->boardTools(), &BoardTools::press);
    connect(m_board, &BoardView::cellDragged, &editor->boardTools(), &BoardTools::drag);
    auto* workbench = new Workbench(this, m_studio, commands.snakes);
    docks.add(Arrangement::Workbench, "workbenchDock", tr("Workbench"), workbench);
    connect(workbench, &Workbench::fileChosen, m_opener, &Opener::openFile);
    docks.add(Arrangement::Timeline, "timelineDock", tr("Timeline"),
              new Timeline(this, m_studio, commands.replay));
    buildLayoutActions(commands, library);
}

void MainWindow::buildLayoutActions(const Commands& commands, LibraryPanel* library)
{
    const auto showLibrary = [this](bool shows) {
        m_arrangement->setShowsLibrary(m_studio.workspace(), shows);
    };
    m_showLibrary = makeToggle(this, "showLibrary", tr("&Library"), {Qt::CTRL | Qt::Key_B},
                               showLibrary, "library");
    connect(m_arrangement, &Arrangement::arranged, this,
            [this] { m_showLibrary->setChecked(m_arrangement->showsLibrary()); });
    commands.view.addSeparator();
    commands.view.addActions(
        {m_showLibrary,
         makeAction(this, "highScores", tr("&High Scores"), {Qt::CTRL | Qt::Key_H},
                    [library, showLibrary] {
                        library->showHighScores();
                        showLibrary(true);
                    }),
         makeAction(this, "resetLayout", tr("R&eset the Layout"), {},
                    [this] { m_arrangement->reset(); })});
}

void MainWindow::buildToolBar(const Commands& commands, const QList<QAction*>& workspaces)
{
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setMovable(false);
    for (QAction* action :
         {commands.play.newGame, commands.open.open, m_showLibrary, commands.exports.gif}) {
        bar->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon));
        action->setIconText(action->iconText().remove(u'…'));
    }
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    for (QAction* action : workspaces) {
        bar->addWidget(buttonFor(action, Qt::ToolButtonTextOnly));
    }
}

} // namespace snakelab
