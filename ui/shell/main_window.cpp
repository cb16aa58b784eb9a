#include "ui/shell/main_window.h"

#include "ui/debugger/debugger.h"
#include "ui/editor/editor.h"
#include "ui/editor/level_settings.h"
#include "ui/editor/lines_view.h"
#include "ui/export/export_actions.h"
#include "ui/help/help_menu.h"
#include "ui/library/library_panel.h"
#include "ui/open/open_actions.h"
#include "ui/play/front_door.h"
#include "ui/play/game_sounds.h"
#include "ui/play/gamepad_router.h"
#include "ui/play/hint_line.h"
#include "ui/play/key_router.h"
#include "ui/play/result_card.h"
#include "ui/play/scoreboard.h"
#include "ui/play/splits_view.h"
#include "ui/puzzles/puzzle_panel.h"
#include "ui/review/review_panel.h"
#include "ui/rooms/room_panel.h"
#include "ui/shell/appearance.h"
#include "ui/shell/dock_layout.h"
#include "ui/shell/game_tabs.h"
#include "ui/shell/view_menu.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/traffic_panel.h"
#include "ui/workbench/workbench.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QToolBar>

namespace snakelab {

struct MainWindow::Commands {
    PlayActions& play;
    RoomActions& rooms;
    OpenActions& open;
    ExportActions& exports;
    ReviewActions& review;
    QMenu& game;
    QMenu& file;
    QMenu& edit;
    QMenu& view;
    QMenu& replay;
    QMenu& analysis;
    QMenu& debug;
    QMenu& snakes;
    QMenu& help;
};

MainWindow::MainWindow(WindowState& state)
    : m_state(state), m_opener(new Opener(this, state.session, state.playback, state.workspaces,
                                          state.inspection, state.preferences, state.notices)),
      m_keptTabs(new KeptTabs(this, state.session, *m_opener, state.storage, state.preferences,
                              state.notices)),
      m_dockLayout(
          new DockLayout(*this, state.session, state.workspaces, state.room, state.preferences))
{
    new Appearance(this, state.preferences);
    auto* keys =
        new KeyRouter(this, state.session, state.playback, state.workspaces, state.preferences);
    const auto menu = [this](const QString& title) -> QMenu& {
        QMenu* added = menuBar()->addMenu(title);
        connect(added, &QMenu::aboutToShow, &m_state.playback, &PlaybackController::pauseForPerson);
        return *added;
    };
    const Commands commands{
        *new PlayActions(this, state.session, state.playback, state.launcher, state.workspaces,
                         state.room, state.roster, state.library, state.ghost, state.preferences,
                         state.notices),
        *new RoomActions(this, state.session, state.playback, state.room, state.roster,
                         state.preferences),
        *new OpenActions(this, state.session, state.playback, state.preferences, state.files,
                         state.notices, *m_opener),
        *new ExportActions(this, state.session, state.playback, state.preferences, state.files,
                           state.notices),
        *new ReviewActions(this, state.session, state.playback, state.workspaces, state.reviewer,
                           state.reviewLayer, state.preferences, state.notices),
        menu(tr("&Game")),
        menu(tr("&File")),
        menu(tr("&Edit")),
        menu(tr("&View")),
        menu(tr("&Replay")),
        menu(tr("&Analysis")),
        menu(tr("&Debug")),
        menu(tr("&Snakes")),
        menu(tr("&Help"))};
    const auto* view = new ViewMenu(this, state.session, state.workspaces, state.preferences,
                                    state.notices, commands.view);
    new GameSounds(this, state.session, state.playback, state.layers, state.library,
                   state.preferences, commands.view);
    m_tabs = new GameTabs(this, state.session);
    buildCentre(commands);
    buildDocks(commands);
    buildGameMenus(commands);
    buildToolBar(commands, view->workspaceActions);

    const auto retitle = [this] {
        const QString& game = m_state.session->title();
        QString title = (m_state.session->history().isModified() ? "• " : "") +
                        (game.isEmpty() ? game : game + " – ") + "Snakelab";
        setWindowTitle(title.replace("[*]", "[*][*]"));
    };
    connect(&state.session, &ActiveSession::historyChanged, this, retitle);
    state.session.setDiscardQuestion(
        [exports = &commands.exports](const ActiveSession::Action& goOn,
                                      const ActiveSession::Action& discardAll) {
            exports->askAboutChanges(goOn, discardAll);
        });
    connect(&commands.exports, &ExportActions::reloadWanted, m_opener, &Opener::reload);
    connect(&state.recovery, &Recovery::aboutToAbandon, m_keptTabs, &KeptTabs::remember);
    state.recovery.offerAbandoned();
    const auto focusBoard = qOverload<>(&QWidget::setFocus);
    connect(m_dockLayout, &DockLayout::arranged, m_board, focusBoard);
    connect(&state.session, &ActiveSession::sourceStarted, m_board, focusBoard);
    connect(keys, &KeyRouter::escaped, m_board, focusBoard);
    connect(keys, &KeyRouter::escaped, this, [this] {
        if (m_state.playback.isPaused()) {
            setWindowState(windowState() & ~Qt::WindowFullScreen);
        }
    });
    connect(keys, &KeyRouter::escaped, &state.reviewLayer, &ReviewLayer::stopShowing);
    setContextMenuPolicy(Qt::NoContextMenu);
    retitle();
    m_dockLayout->restore();
}

MainWindow::~MainWindow()
{
    m_state.session.setDiscardQuestion({});
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_mayClose || !m_state.session.hasUnsavedChanges());
    if (event->isAccepted()) {
        m_dockLayout->remember();
        m_keptTabs->remember();
    } else {
        m_state.session.confirmDiscard([this] {
            m_mayClose = true;
            close();
        });
    }
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange) {
        m_state.playback.setWindowActive(isActiveWindow());
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::buildCentre(const Commands& commands)
{
    auto* centre = named(new QWidget, "centre");
    m_board = new BoardView(m_state.session, m_state.playback, m_state.workspaces,
                            m_state.inspection, m_state.layers, m_state.style, m_state.preferences);
    auto* card = new ResultCard(m_state.session, m_state.playback, m_state.workspaces,
                                m_state.library, *m_board, commands.play, commands.review);
    new GamepadRouter(this, m_state.session, m_state.playback, *card, commands.play.newGame,
                      m_state.notices);
    QBoxLayout* column = columnIn(centre, 0, 0);
    column->addWidget(new NoticeBar(m_state.session, m_state.notices));
    for (Job* job : {&m_opener->job(), &commands.exports.job, &m_state.playback.search()}) {
        column->addWidget(new JobBar(*job));
    }
    column->addWidget(m_board, 1);
    column->addWidget(new HintLine(m_state.session, m_state.playback, m_state.workspaces,
                                   m_state.inspection, m_state.roster, m_state.layers,
                                   m_state.preferences, *m_board));
    setCentralWidget(centre);
}

void MainWindow::buildGameMenus(const Commands& commands)
{
    const PlayActions& play = commands.play;
    QMenu& game = commands.game;
    game.addActions({play.newGame, play.resume, play.continueCampaign, play.daily, play.calendar,
                     play.nextLevel, play.rematch, play.replaySeed, play.rewind, play.review,
                     play.autopilot});
    game.addSeparator();
    game.addActions({play.race, play.racesBest, play.records});
    game.addSeparator();
    const RoomActions& rooms = commands.rooms;
    game.addActions({rooms.host, rooms.join, rooms.copyInvitation, rooms.leave});

    QMenu& file = commands.file;
    file.addActions({commands.open.open, commands.open.folder, commands.open.link,
                     commands.open.recent->menuAction(), commands.open.recording->menuAction()});
    file.addSeparator();
    file.addActions({commands.exports.save, commands.exports.saveAs, commands.exports.gif});
    file.addMenu(tr("&Export"))->addActions(commands.exports.otherExports);
    file.addSeparator();
    file.addActions(m_tabs->commands());
    file.addAction(
        makeAction(this, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); }));

    commands.edit.addActions(commands.exports.copies);
    commands.edit.addAction(play.share);
    commands.edit.addSeparator();
    commands.edit.addActions({commands.open.paste, play.keys});

    fillHelpMenu(this, m_state.preferences, commands.help);
}

void MainWindow::buildDocks(const Commands& commands)
{
    DockLayout& docks = *m_dockLayout;
    docks.add(Docks::Room, "roomDock", tr("Room"),
              new RoomPanel(m_state.room, m_state.style, m_state.preferences, commands.rooms));
    auto* library =
        new LibraryPanel(m_state.session, m_state.playback, m_state.library, m_state.preferences);
    docks.add(Docks::Library, "libraryDock", tr("Library"), library);
    connect(library, &LibraryPanel::chosen, this,
            [this](const QString& path, const QString& title) {
                m_dockLayout->setShowsLibrary(Workspace::Review, true);
                m_opener->open({.title = title, .path = path});
            });

    auto* scoreboard =
        new Scoreboard(m_state.session, m_state.playback, m_state.workspaces, m_state.inspection,
                       m_state.library, m_state.style, m_state.preferences);
    scoreboard->addAroundList(new SplitsView(m_state.session, m_state.workspaces, m_state.ghost),
                              new FrontDoor(m_state.session, m_state.playback, m_state.workspaces,
                                            m_state.library, m_state.preferences, commands.play));
    docks.add(Docks::Scores, "scoreboardDock", tr("Scoreboard"), scoreboard);
    connect(scoreboard, &Scoreboard::heightWanted, &docks, &DockLayout::setScoresHeight);
    docks.add(Docks::Debugger, "debuggerDock", tr("Debugger"),
              new Debugger(this, m_state.session, m_state.playback, m_state.workspaces,
                           m_state.inspection, m_state.style, m_state.preferences, m_state.notices,
                           commands.debug));
    buildEditors(commands);
    docks.add(Docks::Puzzles, "puzzleDock", tr("Puzzles"),
              new PuzzlePanel(m_state.puzzles, m_state.puzzleChooser, m_state.preferences));
    connect(&commands.review, &ReviewActions::secondTryWanted, &m_state.puzzles,
            &PuzzleBoard::retry);
    connect(m_board, &BoardView::cellPressed, &m_state.puzzles, &PuzzleBoard::press);
    auto* workbench =
        new Workbench(this, m_state.session, m_state.playback, m_state.workspaces, m_state.queries,
                      m_state.roster, m_state.style, m_state.preferences, m_state.files,
                      m_state.notices, commands.snakes);
    docks.add(Docks::Workbench, "workbenchDock", tr("Workbench"), workbench);
    docks.add(Docks::Traffic, "trafficDock", tr("Traffic"),
              new TrafficPanel(m_state.session, m_state.reply, m_state.preferences));
    connect(workbench, &Workbench::trafficWanted, &docks, &DockLayout::revealTraffic);
    connect(m_opener, &Opener::folderChosen, workbench, &Workbench::openFolder);

    auto* timeline = new Timeline(this, m_state.session, m_state.playback, m_state.workspaces,
                                  m_state.inspection, m_state.layers, m_state.style,
                                  m_state.reviewer, m_state.preferences, commands.replay);
    docks.add(Docks::Timeline, "timelineDock", tr("Timeline"), timeline);
    docks.setChartCount(static_cast<int>(timeline->choice().shown().size()));
    connect(&timeline->choice(), &ChartChoice::countChanged, &docks, &DockLayout::setChartCount);
    buildLayoutActions(commands, library);
}

void MainWindow::buildEditors(const Commands& commands)
{
    AnalysisBoard& analysis = m_state.analysis;
    auto* review =
        new ReviewPanel(m_state.session, m_state.reviewer, m_state.routes, m_state.reviewLayer,
                        m_state.reply, commands.review, m_state.style, m_state.preferences);
    auto* lines =
        new LinesView(this, m_state.session, m_state.reviewer, m_state.reviewLayer, m_state.style);
    review->addAboveSummary(lines);
    auto* editor =
        new Editor(this, m_state.session, m_state.playback, m_state.launcher, m_state.workspaces,
                   m_state.inspection, m_state.roster, m_state.style, m_state.reviewer, analysis,
                   review, m_state.preferences, m_state.notices, commands.edit);
    auto* levelTools = new BoardTools(m_state.session, m_state.playback, m_state.inspection);
    m_dockLayout->add(Docks::Editor, "editorDock", tr("Review and Editor"), editor);
    m_dockLayout->add(Docks::LevelTools, "levelToolsDock", tr("Tools"), levelTools);
    m_dockLayout->add(Docks::LevelSettings, "levelSettingsDock", tr("Level"),
                      new LevelSettings(m_state.session, m_state.launcher, m_state.notices,
                                        commands.exports.save));
    commands.review.addTo(commands.analysis);
    commands.analysis.addSeparator();
    editor->addMoveCommands(commands.analysis);
    commands.analysis.addActions(lines->commands());

    connect(&commands.review, &ReviewActions::panelWanted, editor, [this, editor] {
        editor->reveal(Editor::ReviewTab);
        m_dockLayout->setClosed(Docks::Editor, false);
    });
    connect(&commands.play, &PlayActions::editorWanted, editor,
            [this, editor](const QString& path) {
                path.isEmpty() ? editor->newLevel() : m_opener->openFile(path);
            });
    for (const BoardTools* tools : {&editor->boardTools(), levelTools}) {
        connect(m_board, &BoardView::cellPressed, tools, &BoardTools::press);
        connect(m_board, &BoardView::cellDragged, tools, &BoardTools::drag);
    }
    connect(m_board, &BoardView::cellPressed, &analysis, &AnalysisBoard::press);
    connect(m_board, &BoardView::cellDragged, &analysis, &AnalysisBoard::drag);
    connect(m_board, &BoardView::hoverChanged, &analysis,
            [this, &analysis] { analysis.hover(m_board->hoveredCell()); });
    connect(review, &ReviewPanel::moveChosen, &analysis, [this, &analysis](Direction move) {
        m_state.playback.pause();
        analysis.play(m_state.session->selectedSnake(), move);
    });
}

void MainWindow::buildLayoutActions(const Commands& commands, LibraryPanel* library)
{
    const auto showLibrary = [this](bool shows) {
        m_dockLayout->setShowsLibrary(m_state.workspaces.current(), shows);
    };
    m_showLibrary = makeToggle(this, "showLibrary", tr("&Library"), {Qt::CTRL | Qt::Key_B},
                               showLibrary, "library");
    connect(m_dockLayout, &DockLayout::arranged, this,
            [this] { m_showLibrary->setChecked(m_dockLayout->showsLibrary()); });
    commands.view.addSeparator();
    m_dockLayout->fill(*commands.view.addMenu(tr("Pa&nels")));
    QAction* highScores = makeAction(this, "highScores", tr("&High Scores"),
                                     {unreservedCtrl | Qt::Key_H}, [this, library, showLibrary] {
                                         setWindowState(windowState() & ~Qt::WindowFullScreen);
                                         library->showHighScores();
                                         showLibrary(true);
                                     });
    commands.view.addActions({m_showLibrary, highScores,
                              makeAction(this, "resetLayout", tr("R&eset the Layout"), {},
                                         [this] { m_dockLayout->reset(); })});
}

void MainWindow::buildToolBar(const Commands& commands, const QList<QAction*>& workspaces)
{
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    for (QAction* action :
         {commands.play.newGame, commands.open.open, m_showLibrary, commands.exports.gif}) {
        bar->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon));
        action->setIconText(action->iconText().remove(u'…'));
    }
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    gap->setLayout(rowOf({m_tabs, nullptr}));
    gap->layout()->setContentsMargins(12, 0, 12, 0);
    bar->addWidget(gap);
    // Somebody who only plays is not shown the tools of review and of bot authors until they are
    // wanted.
    QList<QAction*> places;
    for (QAction* action : workspaces) {
        places << bar->addWidget(buttonFor(action, Qt::ToolButtonTextOnly));
    }
    const auto offer = [this, workspaces, places,
                        menus = std::array{&commands.replay, &commands.analysis, &commands.debug,
                                           &commands.snakes}] {
        const Workspace current = m_state.workspaces.current();
        if ((current == Workspace::Debug || current == Workspace::Workbench) &&
            !m_state.preferences.isAuthor()) {
            m_state.preferences.setAuthor();
        }
        const bool showsAll = m_state.preferences.isAuthor() ||
                              (current != Workspace::Play && current != Workspace::Puzzles);
        for (const QMenu* menu : menus) {
            menu->menuAction()->setVisible(showsAll);
        }
        for (qsizetype index = 0; index < places.size(); ++index) {
            // Play, Puzzles and Review come first.
            places[index]->setVisible(workspaces[index]->isVisible() && (showsAll || index < 3));
        }
    };
    connect(&m_state.workspaces, &Workspaces::changed, this, offer);
    connect(workspaces.back(), &QAction::visibleChanged, this, offer);
    offer();
}

} // namespace snakelab
