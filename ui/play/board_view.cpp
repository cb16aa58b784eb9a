#include "ui/play/board_view.h"

#include "core/replay/variations.h"
#include "ui/document/markings.h"

#include <QLoggingCategory>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace snakelab {

BoardView::BoardView(Studio& studio) : m_studio(studio)
{
    setObjectName("board");
    setAccessibleName(tr("Board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);

    const auto redraw = qOverload<>(&QWidget::update);
    connect(&m_nextFrame, &QTimer::timeout, this, redraw);
    connect(&studio.transport, &Transport::changed, this, redraw);
    connect(&studio.preferences, &Preferences::changed, this, redraw);
    connect(&studio, &Studio::workspaceChanged, this, redraw);
    const auto remark = [this] {
        m_markings.reset();
        update();
    };
    connect(&studio.inspection, &Inspection::changed, this, remark);
    connect(&studio.room, &RoomSession::changed, this, remark);
    connect(&studio.questioning, &Questioning::opinionsChanged, this, remark);
    connect(&studio, &Studio::looksChanged, this, [this] {
        m_painter.reset();
        m_markings.reset();
        update();
    });
}

bool BoardView::showsCoordinates() const
{
    return m_studio.preferences.showsCoordinates() || m_studio.inspection.isOn();
}

BoardLayout BoardView::boardLayout() const
{
    const QMarginsF margins =
        showsCoordinates() ? QMarginsF(30, 8, 12, 20) : QMarginsF(12, 10, 12, 2);
    const QRectF room = QRectF({}, QSizeF(size()) * devicePixelRatio())
                            .marginsRemoved(margins * devicePixelRatio());
    return BoardLayout::fitted(m_studio.document.position().grid, room.toRect());
}

QPoint BoardView::centreOf(Cell cell) const
{
    return boardLayout().rectOf(cell).center() / devicePixelRatio();
}

std::optional<Cell> BoardView::hoveredCell() const
{
    return m_pointer ? boardLayout().cellAt((*m_pointer * devicePixelRatio()).toPoint())
                     : std::nullopt;
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_studio.theme();
    const Inspection& inspection = m_studio.inspection;
    if (!m_painter) {
        m_painter.emplace(theme, m_studio.replay().info.players);
    }
    if (!m_markings) {
        m_markings = markingsOf(inspection, m_studio.replay().rules(), theme, m_studio.skins());
        if (m_showsCursor && !inspection.isOn()) {
            m_markings->push_back(
                {Marking::Style::Outline, theme.text, inspection.selectedCells()});
        }
        if (const SecondOpinion* opinion = m_studio.questioning.opinionHere()) {
            const Snake& snake = m_studio.document.position().snakes[m_studio.questioning.you()];
            std::ranges::copy(markingsOf(*opinion, snake.body.head(), theme),
                              std::back_inserter(*m_markings));
        }
        if (const auto people = m_studio.live.people();
            m_studio.room.count() > 0 && !people.empty()) {
            const Position& position = m_studio.document.position();
            if (position.snakes[people.front()].isAlive()) {
                std::ranges::copy(
                    markingsOfOwn(position.snakes[people.front()], position.grid, tr("You"), theme),
                    std::back_inserter(*m_markings));
            }
        }
        const Line* parent = parentLineOf(m_studio.replay());
        const Turn turn = m_studio.document.turn();
        m_ghost = parent != nullptr && parent->hasTurn(turn)
                      ? std::optional(parent->positionAt(turn))
                      : std::nullopt;
    }
    // The debugger's tints show whole turns, and a snake that glides would lag behind them.
    const double glide =
        theme.hasPixels || inspection.isOn() || m_studio.preferences.reducesMotion()
            ? 1
            : m_studio.transport.glide();
    if (glide < 1 && !m_nextFrame.isActive()) {
        m_nextFrame.start(static_cast<int>(1000 / std::max(screen()->refreshRate(), 30.0)));
    }

    QPainter painter(this);
    const BoardLayout layout = boardLayout();
    painter.fillRect(rect(), theme.window);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    m_painter->paint(painter, layout,
                     {inspection.shownPosition(), m_studio.document.before(), glide, *m_markings,
                      inspection.showsViolations(), m_ghost ? &*m_ghost : nullptr});
    if (showsCoordinates()) {
        m_painter->paintCoordinates(painter, layout, qRound(11 * devicePixelRatio()));
    }
    painter.resetTransform();
    paintBanner(painter);
    if (!std::exchange(m_wasPainted, true)) {
        // The benchmark of start-up waits for this.
        static const QLoggingCategory start("snakelab.start", QtInfoMsg);
        qCDebug(start) << "first frame";
    }
}

void BoardView::paintBanner(QPainter& painter) const
{
    const int count = m_studio.transport.state() == Transport::State::Counting
                          ? m_studio.transport.count()
                          : m_studio.room.count();
    const bool isCounting = count > 0;
    const bool isPaused = m_studio.transport.isPaused() &&
                          m_studio.workspace() == Workspace::Play && m_studio.live.isSteered() &&
                          !m_studio.live.isFresh();
    if (!isCounting && !isPaused) {
        return;
    }
    const Theme& theme = m_studio.theme();
    const QString text = isCounting ? QString::number(count) : tr("Paused");
    painter.setFont(theme.font(isCounting ? 44 : 22, QFont::Bold));
    QRectF pill(0, 0, painter.fontMetrics().horizontalAdvance(text) + 48,
                painter.fontMetrics().height() + 20);
    // It keeps out of the half where the player's head is.
    const Position& position = m_studio.document.position();
    const auto people = m_studio.live.people();
    const bool headIsHigh = !people.empty() && position.snakes[people.front()].body.head().y >=
                                                   position.grid.height / 2;
    pill.moveCenter({width() / 2.0, height() * (headIsHigh ? 0.72 : 0.28)});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.line);
    painter.setBrush(translucent(theme.panel, 0.9));
    painter.drawRoundedRect(pill, 14, 14);
    painter.setPen(theme.text);
    painter.drawText(pill, Qt::AlignCenter, text);
}

void BoardView::hover(std::optional<QPointF> point)
{
    const auto before = hoveredCell();
    m_pointer = point;
    if (hoveredCell() != before) {
        emit hoverChanged();
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    hover(event->position());
    if (const auto cell = hoveredCell(); cell && event->buttons().testFlag(Qt::LeftButton)) {
        emit cellDragged(*cell);
    }
}

/// The keyboard's stand-in for the pointer.
void BoardView::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    const auto arrow = std::ranges::find(arrows, event->key());
    const Grid grid = m_studio.replay().rules().grid;
    const auto& selected = m_studio.inspection.selectedCells();
    const Cell at =
        !selected.empty() && grid.contains(selected.back()) ? selected.back() : grid.centre();
    if (arrow != arrows.end() && event->modifiers().testFlag(Qt::ShiftModifier) &&
        !m_studio.transport.isPersonPlaying()) {
        const Cell next = grid.neighbour(at, directions[arrow - arrows.begin()]);
        const Cell cell = grid.contains(next) && !selected.empty() ? next : at;
        hover(centreOf(cell));
        m_showsCursor = true;
        if (event->modifiers().testFlag(Qt::ControlModifier)) {
            emit cellDragged(cell);
        } else if (m_studio.inspection.isOn()) {
            m_studio.inspection.pick(cell);
        }
        m_studio.inspection.selectCells({cell});
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               !selected.empty()) {
        m_studio.inspection.pick(at);
        emit cellPressed(at);
        m_studio.inspection.selectCells({at});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    hover(std::nullopt);
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    m_showsCursor = false;
    hover(event->position());
    if (const auto cell = hoveredCell()) {
        m_studio.inspection.pick(*cell);
        emit cellPressed(*cell);
    } else {
        m_studio.inspection.selectCells({});
    }
}

} // namespace snakelab
