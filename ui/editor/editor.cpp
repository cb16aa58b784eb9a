#include "ui/editor/editor.h"

#include "core/levels/drafts.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/editor/editor_dialogs.h"
#include "ui/editor/move_grid.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QActionGroup>
#include <QColorDialog>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QUndoView>

namespace snakelab {

Editor::Editor(QWidget* window, ActiveSession& session, PlaybackController& playback,
               GameLauncher& launcher, Workspaces& workspaces, Inspection& inspection,
               Roster& roster, const GameStyle& style, const Reviewer& reviewer,
               AnalysisBoard& analysis, QWidget* review, Preferences& preferences, Notices& notices,
               QMenu& menu)
    : m_window(window), m_session(session), m_playback(playback), m_launcher(launcher),
      m_workspaces(workspaces), m_roster(roster), m_style(style), m_notices(notices),
      m_analysis(analysis), m_tabs(named(new QTabWidget, "editorTabs", tr("Editor"))),
      m_boardTools(new BoardTools(session, playback, inspection))
{
    setAttribute(Qt::WA_StyledBackground);
    QUndoGroup& stack = session.undoGroup();
    for (const auto& [action, key] : {std::pair(stack.createUndoAction(window), QKeySequence::Undo),
                                      {stack.createRedoAction(window), QKeySequence::Redo}}) {
        action->setShortcuts(key);
        action->setObjectName(key == QKeySequence::Undo ? "undo" : "redo");
        window->addAction(action);
        menu.addAction(action);
    }
    QAction* playOn =
        makeAction(window, "playOn", tr("Play &On From Here…"), {Qt::CTRL | Qt::Key_P}, [this] {
            askPlayOn(m_window, m_session, m_playback, m_launcher, m_roster, m_notices);
        });
    QAction* level = makeAction(window, "newLevel", tr("New &Level"), {}, [this] { newLevel(); });
    menu.addSeparator();
    menu.addActions({playOn, level});
    addTurnCommands(menu);
    addPlayerCommands(menu);
    menu.addSeparator();

    auto* steps = named(new QUndoView(&stack), "history", tr("History"));
    steps->setEmptyLabel(tr("As it was opened"));
    makeFlat(m_tabs);
    m_tabs->addTab(review, tr("Review"));
    m_tabs->addTab(movesTab(playOn, reviewer), tr("Moves"));
    m_tabs->addTab(scrolling(m_boardTools), tr("Board"));

    m_tabs->addTab(steps, tr("History"));
    playOn->setIconText(tr("Play On…"));
    columnIn(this, 0, 0)->addWidget(m_tabs);

    const auto showFirstTab = [this, &preferences] {
        m_tabs->setCurrentIndex(preferences.reviewsGames() ? ReviewTab : MovesTab);
    };
    connect(&session, &ActiveSession::switched, this, showFirstTab);
    showFirstTab();
}

QWidget* Editor::movesTab(QAction* playOn, const Reviewer& reviewer)
{
    auto* tab = new QWidget;
    auto* grid = new MoveGrid(m_session, m_playback, m_style, reviewer, m_notices);
    auto* brushes = new QActionGroup(tab);
    brushes->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    QBoxLayout* row = rowOf({buttonFor(playOn, Qt::ToolButtonTextOnly), nullptr}, 0);
    row->itemAt(0)->widget()->setProperty("role", "framed");
    row->addWidget(plainLabel(tr("Paint:"), "muted"));
    row->itemAt(2)->widget()->setToolTip(
        tr("Type U, D, L or R to change a move, or choose an arrow and drag."));
    for (const Direction direction : directions) {
        const auto index = static_cast<std::size_t>(direction);
        QToolButton* button = buttonFor(brushes->addAction(makeToggle(
            tab, std::array{"paintUp", "paintDown", "paintLeft", "paintRight"}[index],
            translated(describe(direction)), {},
            [grid, direction](bool isOn) { grid->setBrush(isOn ? Move(direction) : Move()); },
            std::array{"up", "down", "back", "forward"}[index])));
        button->setIconSize({16, 16});
        row->addWidget(button);
    }
    auto* stop = named(new QWidget, "lineStop");
    QLabel* reason = named(wrappedLabel({}, "muted"), "lineStopReason");
    QPushButton* offer = pushButton("offerToPlayOn", tr("Play On…"), [this, playOn] {
        m_playback.seek(m_session->turns().last);
        playOn->trigger();
    });
    offer->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* both = rowOf({reason, offer});
    both->setStretch(0, 1);
    stop->setLayout(both);
    connect(&m_session, &ActiveSession::historyChanged, stop, [this, stop, reason] {
        const Replay& replay = m_session->replay();
        bool hasAllMoves = true;
        for (const SnakeId id : replay.line().last().living()) {
            hasAllMoves = hasAllMoves && replay.shown().spareMoves.at(0, id);
        }
        reason->setText(
            (hasAllMoves ? tr("An old move on turn %1 would now be fatal, so the line stops there.")
                         : tr("The moves end on turn %1."))
                .arg(replay.line().lastTurn()));
        stop->setVisible(!replay.shown().isRecorded && !replay.outcome());
    });
    QBoxLayout* column = columnIn(tab, 4, 4);
    column->addLayout(row);
    column->addWidget(grid, 1);
    column->addWidget(stop);
    stop->hide();
    return tab;
}

void Editor::addTurnCommands(QMenu& menu)
{
    const auto atPlayhead = [this](const QString& name, void (*edit)(Replay&, Turn)) {
        return [this, name, edit] {
            m_session->history().make(
                {name, [edit, turn = m_session->turn()](Replay& replay, const Progress&) {
                     edit(replay, turn);
                     return EditResult();
                 }});
        };
    };
    const auto toggleBookmark = [this] {
        m_session->history().makeNow(tr("Bookmark"), [turn = m_session->turn()](Replay& replay) {
            if (std::set<Turn>& bookmarks = replay.editAnnotations().bookmarks;
                !bookmarks.insert(turn).second) {
                bookmarks.erase(turn);
            }
        });
    };
    menu.addSeparator();
    menu.addActions(
        {makeAction(m_window, "cutAfter", tr("Cut the Game After This Turn"), {},
                    atPlayhead(tr("Cut After Turn"), cutAfter)),
         makeAction(m_window, "startAt", tr("Start the Game at This Turn"), {},
                    atPlayhead(tr("Start at Turn"), startAt)),
         makeAction(m_window, "comment", tr("Co&mment on This Turn…"), {unreservedCtrl | Qt::Key_M},
                    [this] {
                        m_playback.pause();
                        const Turn turn = m_session->turn();
                        auto comments = m_session->replay().annotations().comments;
                        askText(
                            m_window, tr("Comment"), tr("On turn %1:").arg(turn),
                            toQString(comments[turn]), [this, turn](const QString& text) {
                                m_session->history().makeNow(tr("Comment"), [&](Replay& replay) {
                                    replay.editAnnotations().comments[turn] = text.toStdString();
                                    std::erase_if(
                                        replay.editAnnotations().comments,
                                        [](const auto& comment) { return comment.second.empty(); });
                                });
                            });
                    }),
         makeAction(m_window, "bookmark", tr("&Bookmark This Turn"),
                    {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, toggleBookmark),
         makeAction(m_window, "nextBookmark", tr("Go to the Next Bookmark"), {Qt::Key_F3}, [this] {
             if (const auto& bookmarks = m_session->replay().annotations().bookmarks;
                 !bookmarks.empty()) {
                 const auto next = bookmarks.upper_bound(m_session->turn());
                 m_playback.seek(
                     next == bookmarks.end() || m_session->isAtEnd() ? *bookmarks.begin() : *next);
             }
         })});
}

void Editor::addPlayerCommands(QMenu& menu)
{
    const auto change = [this](const QString& name, std::string Player::* field,
                               const QString& value) {
        m_session->history().makeNow(name, [&](Replay& replay) {
            replay.info.players[m_session->selectedSnake()].*field = value.toStdString();
        });
    };
    menu.addActions(
        {makeAction(m_window, "renamePlayer", tr("Rename the Selected Snake…"), {},
                    [this, change] {
                        askText(
                            m_window, tr("Rename the Snake"), tr("Name:"),
                            toQString(
                                m_session->replay().info.players[m_session->selectedSnake()].name),
                            [change](const QString& name) {
                                change(tr("Rename Snake"), &Player::name, name);
                            });
                    }),
         makeAction(
             m_window, "recolourPlayer", tr("Colour the Selected Snake…"), {}, [this, change] {
                 auto* dialog =
                     new QColorDialog(m_style.skins()[m_session->selectedSnake()].body, m_window);
                 connect(dialog, &QColorDialog::colorSelected, this,
                         [change](const QColor& colour) {
                             change(tr("Colour Snake"), &Player::colour, colour.name());
                         });
                 present(dialog);
             })});
}

void Editor::addMoveCommands(QMenu& menu)
{
    const auto command = [this](const char* name, const QString& text,
                                const QList<QKeySequence>& keys, Move move) {
        return makeAction(m_window, name, text, keys,
                          [this, move] { m_analysis.play(m_session->selectedSnake(), move); });
    };
    const QList<QAction*> commands{
        command("moveUp", tr("Up"), {Qt::Key_W, Qt::CTRL | Qt::Key_Up}, Direction::Up),
        command("moveDown", tr("Down"), {Qt::Key_S, Qt::CTRL | Qt::Key_Down}, Direction::Down),
        command("moveLeft", tr("Left"), {Qt::Key_A, Qt::CTRL | Qt::Key_Left}, Direction::Left),
        command("moveRight", tr("Right"), {Qt::Key_D, Qt::CTRL | Qt::Key_Right}, Direction::Right),
        command("moveBest", tr("The Engine’s Move"), {Qt::Key_B}, {})};
    menu.addMenu(tr("&Move the Selected Snake"))->addActions(commands);
    const auto enable = [this, commands] {
        for (QAction* action : commands) {
            action->setEnabled(m_analysis.allowsMoves());
        }
    };
    connect(&m_analysis, &ViewLayer::changed, this, enable);
    enable();
}

void Editor::newLevel()
{
    m_session.open(newDraft(tr("My level").toStdString()), {}, 0);
    m_workspaces.setCurrent(Workspace::Level);
}

void Editor::reveal(Tab tab)
{
    m_workspaces.setCurrent(Workspace::Review);
    m_tabs->setCurrentIndex(tab);
}

} // namespace snakelab
