#include "ui/timeline/chart_view.h"

#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "ui/render/chart_painter.h"
#include "ui/render/mistake_marks.h"
#include "ui/widgets/parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace snakelab {

ChartView::ChartView(ActiveSession& session, PlaybackController& playback, Inspection& inspection,
                     const ViewLayers& layers, const GameStyle& style, const Reviewer& reviewer,
                     const ChartChoice& choice)
    : m_session(session), m_playback(playback), m_inspection(inspection), m_layers(layers),
      m_style(style), m_reviewer(reviewer), m_choice(choice)
{
    named(this, "charts", tr("Timeline"));
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&session, &ActiveSession::changed, this, &ChartView::follow);
    connect(&inspection, &Inspection::knownViolationsChanged, this, &ChartView::invalidate);
    connect(&choice, &ChartChoice::changed, this, &ChartView::invalidate);
    connect(&session, &ActiveSession::chartedSnakesChanged, this, &ChartView::invalidate);
    connect(&style, &GameStyle::changed, this, &ChartView::invalidate);
    for (const ViewLayer* layer : layers) {
        connect(layer, &ViewLayer::changed, this, &ChartView::collectLayerMarks);
    }
    connect(&session, &ActiveSession::playheadMoved, this, &ChartView::followPlayhead);
    connect(&session, &ActiveSession::selectionChanged, this, qOverload<>(&QWidget::update));
}

void ChartView::follow(const Change& change)
{
    if (change.has(Change::Game)) {
        m_drag.reset();
        showAll();
    } else if (change.has(Change::TurnsReplaced, Change::LineSwitched, Change::Variations)) {
        setView(m_view ? std::optional(scale().panned(0, whole())) : std::nullopt);
    } else {
        invalidate();
    }
}

void ChartView::collectLayerMarks()
{
    std::vector<Event> marks;
    for (const ViewLayer* layer : m_layers) {
        std::ranges::copy(layer->timelineMarks(), std::back_inserter(marks));
    }
    std::ranges::stable_sort(marks, {}, &Event::turn);
    if (marks != m_layerMarks) {
        m_layerMarks = std::move(marks);
        invalidate();
    }
}

TurnRange ChartView::whole() const
{
    // A game that has just begun gets room to grow into, so that its charts do not lurch.
    const TurnRange turns = m_session->turns();
    const Line* parent = parentLineOf(m_session->replay());
    return {turns.first, std::max({turns.last, turns.first + (m_session->isLive() ? 50 : 1),
                                   parent != nullptr ? parent->lastTurn() : 0})};
}

TurnScale ChartView::scale() const
{
    return {m_view.value_or(whole()), ChartPainter::axisWidth, width() - 16.0};
}

int ChartView::plotHeight() const
{
    const int count = std::max(1, static_cast<int>(m_choice.shown().size()));
    return std::max(1, (height() - MarksPainter::height - ChartPainter::axisHeight - 2) / count -
                           ChartPainter::titleHeight);
}

std::vector<ChartView::Plot> ChartView::plots() const
{
    std::vector<Plot> result;
    double bottom = MarksPainter::height;
    for (const Chart& chart : m_choice.shown()) {
        bottom += ChartPainter::titleHeight + plotHeight();
        result.push_back({&chart, bottom - plotHeight(), bottom});
    }
    return result;
}

MarksPainter ChartView::marks() const
{
    return {m_session->replay(),
            m_style.theme(),
            m_style.skins(),
            scale(),
            m_inspection.knownViolations(),
            m_layerMarks,
            m_reviewer.mistakes()};
}

void ChartView::setView(std::optional<TurnRange> view)
{
    m_view = view == whole() ? std::nullopt : view;
    invalidate();
    emit viewChanged();
}

void ChartView::zoom(double factor)
{
    setView(scale().zoomed(factor, scale().xOf(m_session->turn()), whole()));
}

void ChartView::followPlayhead()
{
    if (const Turn turn = m_session->turn(); m_view && !m_view->contains(turn) && !m_drag) {
        setView(scale().panned(turn - m_view->first - scale().span() / 5, whole()));
    }
    update();
}

void ChartView::invalidate()
{
    m_charts = {};
    update();
}

void ChartView::paintCharts()
{
    m_charts = QPixmap(size() * devicePixelRatio());
    m_charts.setDevicePixelRatio(devicePixelRatio());
    m_charts.fill(m_style.theme().panel);
    QPainter painter(&m_charts);
    const ChartPainter charts(m_session->line(), m_style.theme(), m_style.skins(), scale());
    for (const Plot& plot : plots()) {
        charts.paint(painter, *plot.chart, m_session->chartedSnakes(), plot.top, plot.bottom,
                     parentLineOf(m_session->replay()));
    }
    charts.paintTurnAxis(painter, height() - ChartPainter::axisHeight - 2);
    marks().paint(painter, 0);
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_charts.size() != size() * devicePixelRatio()) {
        paintCharts();
    }
    const Theme& theme = m_style.theme();
    const TurnScale turns = scale();
    const double bottom = height() - ChartPainter::axisHeight - 2;
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_charts);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(QRectF(turns.left - 10, 0, turns.right - turns.left + 20, height()));
    if (const auto& selection = m_session->selection()) {
        const auto xOf = [&](Turn turn) { return std::clamp<double>(turns.xOf(turn), 0, width()); };
        painter.fillRect(
            QRectF(QPointF(xOf(selection->first), 0), QPointF(xOf(selection->last), bottom)),
            translucent(theme.accent, 0.18));
    }
    if (m_pointer) {
        painter.fillRect(QRectF(std::round(turns.xOf(turns.turnAt(m_pointer->x()))), 0, 1, bottom),
                         theme.muted);
    }
    if (turns.view.contains(m_session->turn())) {
        const double x = std::round(turns.xOf(m_session->turn()));
        painter.fillRect(QRectF(x - 1, 0, 2, bottom), theme.text);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.text);
        painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x, 6}}));
        for (const Mistake& mistake : mistakesOn(m_reviewer.mistakes(), m_session->turn())) {
            paintSign(painter, {x, 8}, mistake.kind, theme);
        }
    }
}

QStringList ChartView::valuesAt(QPointF point) const
{
    const Line& line = m_session->line();
    const TurnScale turns = scale();
    const Turn turn = turns.turnAt(point.x());
    QStringList lines;
    if (point.y() < MarksPainter::height || m_choice.shown().empty()) {
        for (const Text& mark :
             marks().describe({turns.turnAt(point.x() - 4), turns.turnAt(point.x() + 4)})) {
            lines << translated(mark);
        }
        return lines.isEmpty() ? QStringList(tr("Turn %1").arg(turn)) : lines;
    }
    if (!line.hasTurn(turn)) {
        return {turn > line.lastTurn() ? tr("Turn %1").arg(turn)
                                       : tr("Turn %1 is missing").arg(turn)};
    }
    const auto all = plots();
    const Plot plot = *std::find_if(all.begin(), all.end() - 1,
                                    [&](const Plot& each) { return point.y() <= each.bottom; });
    lines << tr("Turn %1: %2").arg(turn).arg(plot.chart->title);
    for (const SnakeId id : m_session->chartedSnakes()) {
        if (const int value = plot.chart->series(line, id).at(line.rowOf(turn));
            value != Series::none) {
            lines << tr("%1: %2").arg(toQString(m_session->replay().nameOf(id)),
                                      plot.chart->textOf(value));
        }
    }
    return lines;
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    using Kind = Drag::Kind;
    const Kind ofLeftButton =
        event->modifiers().testFlag(Qt::ShiftModifier) ? Kind::Select : Kind::Seek;
    const Kind kind = event->button() == Qt::LeftButton ? ofLeftButton : Kind::Pan;
    m_drag = {kind, event->position().x(), scale()};
    QToolTip::hideText();
    mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    m_pointer = m_drag ? std::nullopt : std::optional(event->position());
    if (!m_drag) {
        QToolTip::showText(event->globalPosition().toPoint(),
                           plainTooltip(valuesAt(event->position()).join('\n')), this);
    } else if (m_drag->kind == Drag::Kind::Seek) {
        m_playback.seek(scale().turnAt(x));
    } else if (m_drag->kind == Drag::Kind::Select) {
        m_session->select(m_drag->scale.turnAt(m_drag->x), scale().turnAt(x));
    } else {
        setView(
            m_drag->scale.panned(qRound((m_drag->x - x) / m_drag->scale.pixelsPerTurn()), whole()));
    }
    update();
}

void ChartView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag.reset();
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (std::abs(notches.x()) > std::abs(notches.y()) ||
        event->modifiers().testFlag(Qt::ShiftModifier)) {
        setView(scale().panned(qRound(-(notches.x() + notches.y()) * scale().span() / 8), whole()));
    } else if (notches.y() != 0) {
        setView(scale().zoomed(std::pow(0.7, std::clamp(notches.y(), -10.0, 10.0)),
                               event->position().x(), whole()));
    }
}

void ChartView::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

} // namespace snakelab
