#include "ui/play/board_view.h"

#include "core/replay/variations.h"
#include "ui/debugger/markings.h"
#include "ui/play/name_tags.h"

#include <QLoggingCategory>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace snakelab {

BoardView::BoardView(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
                     Inspection& inspection, const ViewLayers& layers, const GameStyle& style,
                     Preferences& preferences)
    : m_session(session), m_playback(playback), m_workspaces(workspaces), m_inspection(inspection),
      m_layers(layers), m_style(style), m_preferences(preferences), m_effects(session, preferences)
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
    connect(&playback, &PlaybackController::changed, this, redraw);
    connect(&preferences, &Preferences::changed, this, redraw);
    connect(&workspaces, &Workspaces::changed, this, redraw);
    const auto remark = [this] {
        m_markings.reset();
        update();
    };
    connect(&inspection, &Inspection::changed, this, remark);
    session.onChange(this, remark, Change::Variations);
    for (const ViewLayer* layer : layers) {
        connect(layer, &ViewLayer::changed, this, remark);
    }
    connect(&style, &GameStyle::changed, this, [this] {
        m_painter.reset();
        m_markings.reset();
        update();
    });
}

bool BoardView::showsCoordinates() const
{
    return m_preferences.showsCoordinates() || m_inspection.isOn();
}

BoardLayout BoardView::boardLayout() const
{
    const QMarginsF margins =
        showsCoordinates() ? QMarginsF(30, 8, 12, 20) : QMarginsF(12, 10, 12, 2);
    const QRectF room = QRectF({}, QSizeF(size()) * devicePixelRatio())
                            .marginsRemoved(margins * devicePixelRatio());
    return BoardLayout::fitted(m_session->position().grid, room.toRect());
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

Scene BoardView::scene(double glide) const
{
    const bool isPlay = m_workspaces.current() == Workspace::Play;
    const Snake* pacer = nullptr;
    std::span<const ColouredLayer> replyLayers;
    for (const ViewLayer* layer : m_layers) {
        if (const Position* imagined = layer->imaginedPosition()) {
            return {.position = *imagined, .ghost = &m_session->position(), .isImagined = true};
        }
        pacer = layer->pacer() != nullptr ? layer->pacer() : pacer;
        replyLayers =
            replyLayers.empty() && !m_inspection.stage() ? layer->replyLayers() : replyLayers;
    }
    // A preview's lines could not be told from those of a reply.
    if (std::ranges::count(*m_markings, Marking::Style::Path, &Marking::style) > 0) {
        replyLayers = {};
    }
    return {.position = m_inspection.shownPosition(),
            .before = m_session->before(),
            .progress = glide,
            .markings = *m_markings,
            .isBroken = m_inspection.showsViolations(),
            .ghost = m_ghost ? &*m_ghost : nullptr,
            .rules = &m_session->line().rules(),
            .mealsFrom = isPlay && !m_preferences.reducesMotion() ? &m_session->line() : nullptr,
            .pacer = pacer,
            .layers = replyLayers};
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_style.theme();
    const Inspection& inspection = m_inspection;
    if (!m_painter) {
        m_painter.emplace(theme, m_session->replay().info.players);
    }
    if (!m_markings) {
        m_markings = markingsOf(inspection, m_session->replay().rules(), theme, m_style.skins());
        if (m_showsCursor && !inspection.isOn()) {
            m_markings->push_back(
                {Marking::Style::Outline, theme.text, inspection.selectedCells()});
        }
        for (const ViewLayer* layer : m_layers) {
            std::ranges::copy(layer->markings(theme), std::back_inserter(*m_markings));
        }
        const Line* parent = parentLineOf(m_session->replay());
        const Turn turn = m_session->turn();
        m_ghost = parent != nullptr && parent->hasTurn(turn)
                      ? std::optional(parent->positionAt(turn))
                      : std::nullopt;
    }
    // The debugger's tints show whole turns, and a snake that glides would lag behind them.
    const double glide = theme.hasPixels || inspection.isOn() || m_preferences.reducesMotion()
                             ? 1
                             : m_playback.glide();
    if ((glide < 1 || isShowingEffects()) && !m_nextFrame.isActive()) {
        m_nextFrame.start(static_cast<int>(1000 / std::max(screen()->refreshRate(), 30.0)));
    }

    QPainter painter(this);
    BoardLayout layout = boardLayout();
    layout.origin += (m_effects.shake() * layout.cell).toPoint();
    painter.fillRect(rect(), theme.window);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    m_painter->paint(painter, layout, scene(glide));
    m_effects.paint(painter, layout);
    if (m_workspaces.current() == Workspace::Play && m_session->isFresh() &&
        m_session->isSteered() && m_session->position().living().size() > 1) {
        paintNameTags(painter, layout, *m_session, m_style, m_preferences.keys(),
                      devicePixelRatio());
    }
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
    const int count = countdownOf(m_playback, m_layers);
    const bool isCounting = count > 0;
    const bool isPaused = m_playback.isPaused() && m_workspaces.current() == Workspace::Play &&
                          m_session->isSteered() && !m_session->isFresh();
    if (!isCounting && !isPaused) {
        return;
    }
    const Theme& theme = m_style.theme();
    const QString text = isCounting ? QString::number(count) : tr("Paused");
    painter.setFont(theme.font(isCounting ? 44 : 22, QFont::Bold));
    QRectF pill(0, 0, painter.fontMetrics().horizontalAdvance(text) + 48,
                painter.fontMetrics().height() + 20);
    // It keeps out of the half where the player's head is.
    const Position& position = m_session->position();
    const auto people = m_session->people();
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
    const Grid grid = m_session->replay().rules().grid;
    const auto& selected = m_inspection.selectedCells();
    const Cell at =
        !selected.empty() && grid.contains(selected.back()) ? selected.back() : grid.centre();
    if (arrow != arrows.end() && event->modifiers().testFlag(Qt::ShiftModifier) &&
        !m_playback.isPersonPlaying()) {
        const Cell next =
            m_session->position().terrain.neighbour(at, directions[arrow - arrows.begin()]);
        const Cell cell = grid.contains(next) && !selected.empty() ? next : at;
        hover(centreOf(cell));
        m_showsCursor = true;
        if (event->modifiers().testFlag(Qt::ControlModifier)) {
            emit cellDragged(cell);
        } else if (m_inspection.isOn()) {
            m_inspection.pick(cell);
        }
        m_inspection.selectCells({cell});
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               !selected.empty()) {
        m_inspection.pick(at);
        emit cellPressed(at);
        m_inspection.selectCells({at});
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
        const Turn turn = m_session->turn();
        if (event->button() == Qt::LeftButton) {
            emit cellPressed(*cell);
        }
        // A press that has made a move selects nothing.
        if (m_session->turn() == turn) {
            m_inspection.pick(*cell);
        }
    } else {
        m_inspection.selectCells({});
    }
}

} // namespace snakelab
