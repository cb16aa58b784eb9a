#include "ui/editor/move_grid.h"

#include "core/platform/translation.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace snakelab {

namespace {

Move moveTypedBy(const QKeyEvent& key)
{
    const std::array<int, 4> keys{Qt::Key_U, Qt::Key_D, Qt::Key_L, Qt::Key_R};
    const auto found = std::ranges::find(keys, KeyBindings::keyOf(key));
    const bool isShortcut = key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    return found == keys.end() || isShortcut ? Move() : directions[found - keys.begin()];
}

} // namespace

MoveGrid::MoveGrid(ActiveSession& session, PlaybackController& playback, const GameStyle& style,
                   const Reviewer& reviewer, Notices& notices)
    : m_session(session), m_playback(playback), m_notices(notices),
      m_model(new MoveModel(*this, session, style, reviewer))
{
    named(this, "moves", tr("Moves"));
    setProperty("takesKeys", true);
    setModel(m_model);
    setSelectionMode(ContiguousSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMinimumHeight(60);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    verticalHeader()->setMinimumSectionSize(20);
    verticalHeader()->setDefaultSectionSize(20);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(44);

    // Highlighting would ask whether a whole column is selected, row by row.
    horizontalHeader()->setHighlightSections(false);
    addCommands();
    connect(&session, &ActiveSession::playheadMoved, this, &MoveGrid::follow);
    connect(&session, &ActiveSession::changed, this, &MoveGrid::follow);
    connect(&reviewer, &Reviewer::changed, viewport(), qOverload<>(&QWidget::update));
}

void MoveGrid::addCommands()
{
    const auto add = [this](const char* name, const QString& text, const QKeySequence& key,
                            const std::function<void()>& run) {
        makeAction(this, name, text, {key}, run)->setShortcutContext(Qt::WidgetShortcut);
    };
    const auto onRows = [this](const QString& name, auto edit) {
        return [this, name, edit] {
            m_session->history().make(
                {name, [edit, rows = block()](Replay& replay, const Progress& progress) {
                     return edit(replay, rows.top() + 1, rows.height(), progress);
                 }});
        };
    };
    add("insertTurns", tr("Insert Turns"), Qt::Key_Insert, onRows(tr("Insert Turns"), insertTurns));
    add("deleteTurns", tr("Delete Turns"), Qt::Key_Delete, onRows(tr("Delete Turns"), deleteTurns));
    // Their keys are the window's too, so `keyPressEvent` takes them.
    add("copyMoves", tr("Copy Moves") + "\tCtrl+C", {}, [this] { copy(); });
    add("pasteMoves", tr("Paste Moves") + "\tCtrl+V", {}, [this] { paste(); });
    enableCommands(false);
}

void MoveGrid::enableCommands(bool isOn)
{
    for (QAction* action : actions()) {
        action->setEnabled(isOn);
    }
}

void MoveGrid::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    follow();
    enableCommands(true);
}

/// A hidden grid does not follow the game, so its selection may soon belong to another one.
void MoveGrid::hideEvent(QHideEvent* event)
{
    QTableView::hideEvent(event);
    enableCommands(false);
}

void MoveGrid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    scrollToCursor();
}

/// The next rows stay in view too, because they show what the move leads to.
void MoveGrid::scrollToCursor()
{
    scrollTo(
        currentIndex().siblingAtRow(std::min(currentIndex().row() + 2, m_model->rowCount() - 1)));
    scrollTo(currentIndex());
}

void MoveGrid::follow()
{
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback following(m_isFollowing, true);
    m_model->update();
    const Line& line = m_session->line();
    const int row = line.rowOf(m_session->turn());
    verticalHeader()->setFixedWidth(
        fontMetrics().horizontalAdvance("★ " + QString::number(10 * line.lastTurn() + 100)) + 8);
    // A cursor among the spare moves belongs to the last turn, and one in a stroke to the stroke.
    if (!currentIndex().isValid() || std::min(currentIndex().row(), line.rowCount() - 1) != row) {
        setCurrentIndex(m_model->index(row, std::max(currentIndex().column(), 0)));
        scrollToCursor();
    }
    viewport()->update();
    verticalHeader()->viewport()->update();
    horizontalHeader()->viewport()->update();
}

void MoveGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid() && !m_isFollowing) {
        m_session->selectSnake(snakeId(current.column()));
        m_playback.seek(turnOfRow(m_session->replay(), current.row()));
    }
}

QRect MoveGrid::block() const
{
    QRect rect;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        rect |= QRect(range.left(), range.top(), range.width(), range.height());
    }
    return rect.isEmpty() ? QRect(std::max(currentIndex().column(), 0),
                                  std::max(currentIndex().row(), 0), 1, 1)
                          : rect;
}

void MoveGrid::change(std::vector<MoveChange> changes, int gesture)
{
    // An edit names a move by the row that it leads to. A spare move that is given again is played.
    for (MoveChange& each : changes) {
        ++each.row;
    }
    const auto differs = [this](const MoveChange& each) {
        return moveAt(m_session->replay(), each.row, each.snake) != each.move ||
               (each.move && each.row == m_session->line().rowCount());
    };
    if (std::ranges::any_of(changes, differs) ||
        (!changes.empty() && m_session->history().job().isRunning())) {
        const Turn turn = turnOfRow(m_session->replay(), changes.back().row);
        m_session->history().make(
            {tr("Change Moves from Turn %1")
                 .arg(turnOfRow(m_session->replay(), changes.front().row - 1)),
             [changes](Replay& replay, const Progress& progress) {
                 return setMoves(replay, changes, progress);
             },
             turn, gesture});
    }
}

void MoveGrid::fill(Move move)
{
    const QRect cells = block();
    std::vector<MoveChange> changes;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            changes.push_back({row, snakeId(column), move});
        }
    }
    change(std::move(changes));
    setCurrentIndex(
        m_model->index(std::min(cells.bottom() + 1, m_model->rowCount() - 1), cells.left()));
}

void MoveGrid::copy()
{
    const QRect cells = block();
    MoveTable table(cells.width());
    for (int row = 0; row < cells.height(); ++row) {
        for (const SnakeId column : SnakeIds::firstOf(cells.width())) {
            table.set(row, column,
                      moveAt(m_session->replay(), cells.top() + row + 1,
                             snakeId(cells.left() + indexOf(column))));
        }
    }
    QGuiApplication::clipboard()->setText(toQString(table.text()));
}

void MoveGrid::paste()
{
    const auto table = MoveTable::parse(QGuiApplication::clipboard()->text().toStdString());
    if (!table) {
        m_notices.error(
            tr("Could not paste %1").arg(describe(tr("the clipboard"), table.problem())));
        return;
    }
    m_session->history().make(
        {tr("Paste Moves"),
         [table = *table, at = block().topLeft()](Replay& replay, const Progress& progress) {
             return pasteMoves(replay, at.y() + 1, snakeId(at.x()), table, progress);
         }});
}

bool MoveGrid::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        if (moveTypedBy(key) || key.matches(QKeySequence::Copy) ||
            key.matches(QKeySequence::Paste) || key.key() == Qt::Key_Left ||
            key.key() == Qt::Key_Right) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void MoveGrid::keyPressEvent(QKeyEvent* event)
{
    if (const Move move = moveTypedBy(*event); move || event->key() == Qt::Key_Backspace) {
        fill(move);
    } else if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void MoveGrid::mousePressEvent(QMouseEvent* event)
{
    m_stroke.clear();
    m_gesture = m_session->history().newGesture();
    m_brush && event->button() == Qt::LeftButton ? mouseMoveEvent(event)
                                                 : QTableView::mousePressEvent(event);
}

void MoveGrid::mouseMoveEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (!m_brush || !event->buttons().testFlag(Qt::LeftButton)) {
        QTableView::mouseMoveEvent(event);
    } else if (index.isValid()) {
        // A quick stroke skips rows, which are painted too.
        const int from = m_stroke.empty() ? index.row() : m_stroke.back().row;
        for (int step = m_stroke.empty() ? 0 : 1; step <= std::abs(index.row() - from); ++step) {
            m_stroke.push_back(
                {from + (index.row() < from ? -step : step), snakeId(index.column()), m_brush});
        }
        setCurrentIndex(index);
        change(m_stroke, m_gesture);
    }
}

} // namespace snakelab
