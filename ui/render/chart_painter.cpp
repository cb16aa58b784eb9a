#include "ui/render/chart_painter.h"

#include <QLocale>
#include <QPainter>

namespace snakelab {

ChartPainter::ChartPainter(const Line& line, const Theme& theme, const PerSnake<Skin>& skins,
                           const TurnScale& scale)
    : m_line(line), m_theme(theme), m_skins(skins), m_scale(scale),
      m_firstRow(line.rowOf(scale.view.first)), m_lastRow(line.rowOf(scale.view.last))
{
}

QPen ChartPainter::penOf(SnakeId id, const Skin& skin, const Theme& theme)
{
    QPen pen(skin.body, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin);
    if (theme.hasPixels && indexOf(id) % patternCount != 0) {
        static const std::array<QList<qreal>, patternCount> dashes{{{},
                                                                    {4, 3},
                                                                    {0.5, 2},
                                                                    {5, 2, 0.5, 2},
                                                                    {10, 3},
                                                                    {2, 2},
                                                                    {5, 2, 0.5, 2, 0.5, 2},
                                                                    {0.5, 4}}};
        pen.setDashPattern(dashes[indexOf(id) % patternCount]);
    }
    return pen;
}

Series::Extremes ChartPainter::extremesOf(const Chart& chart, SnakeIds snakes) const
{
    Series::Extremes extremes{0, chart.leastTop};
    for (const SnakeId id : snakes) {
        extremes.include(chart.series(m_line, id).extremes(m_firstRow, m_lastRow));
    }
    return extremes;
}

void ChartPainter::paint(QPainter& painter, const Chart& chart, SnakeIds snakes, double top,
                         double bottom, const Line* parent) const
{
    parent = chart.measure ? parent : nullptr;
    const ChartPainter faint(parent != nullptr ? *parent : m_line, m_theme, m_skins, m_scale);
    Series::Extremes extremes = extremesOf(chart, snakes);
    extremes.include(faint.extremesOf(chart, snakes));
    // A round top whose half is whole, so that the middle line has a label too.
    const double step = 2.0 * roundStep((extremes.max - extremes.min) / 20.0);
    const ValueScale values{std::floor(extremes.min / step) * step,
                            std::ceil(extremes.max / step) * step, top, bottom};
    painter.save();
    paintGrid(painter, chart, values);
    painter.setClipRect(
        QRectF(QPointF(m_scale.left - 5, top - 5), QPointF(m_scale.right + 5, bottom + 5)),
        Qt::IntersectClip);
    if (parent != nullptr) {
        painter.setOpacity(0.25);
        faint.paintCurves(painter, chart, snakes, values);
        painter.setOpacity(1);
    }
    paintCurves(painter, chart, snakes, values);
    painter.restore();
}

void ChartPainter::paintCurves(QPainter& painter, const Chart& chart, SnakeIds snakes,
                               const ValueScale& values) const
{
    const bool isDense = m_lastRow - m_firstRow > (m_scale.right - m_scale.left) * 0.75;
    for (const SnakeId id : snakes) {
        painter.setPen(penOf(id, m_skins[id], m_theme));
        painter.setRenderHint(QPainter::Antialiasing, !isDense);
        if (isDense) {
            paintColumns(painter, chart.series(m_line, id), values);
        } else {
            paintPoints(painter, chart.series(m_line, id), values);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [turn, id] : m_line.eliminations()) {
        const int value = chart.series(m_line, id).at(m_line.rowOf(turn));
        if (snakes.contains(id) && m_scale.view.contains(turn) && value != Series::none) {
            const QPointF end(m_scale.xOf(turn), values.yOf(value));
            painter.setPen(QPen(m_skins[id].body, 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(
                {QLineF(-3, -3, 3, 3).translated(end), QLineF(-3, 3, 3, -3).translated(end)});
        }
    }
}

void ChartPainter::paintGrid(QPainter& painter, const Chart& chart, const ValueScale& values) const
{
    for (const auto& [first, last] : m_line.gaps()) {
        const double left = std::max(m_scale.xOf(first - 1), m_scale.left);
        const double right = std::min(m_scale.xOf(last + 1), m_scale.right);
        if (left < right) {
            painter.fillRect(QRectF(QPointF(left, values.top), QPointF(right, values.bottom)),
                             QBrush(m_theme.line, Qt::BDiagPattern));
        }
    }
    painter.setFont(m_theme.font(11, QFont::DemiBold));
    painter.setPen(m_theme.muted);
    painter.drawText(QPointF(m_scale.left, values.top - 4), chart.title);
    painter.setFont(m_theme.font(10));
    const double middle = (values.min + values.max) / 2;
    for (const double value : {values.min, middle, values.max}) {
        const double y = std::round(values.yOf(value));
        painter.fillRect(QRectF(m_scale.left, y, m_scale.right - m_scale.left, 1), m_theme.line);
        if (value != middle || values.bottom - values.top > 34) {
            // The lowest label stands on its line, which keeps it clear of the next chart's
            // highest.
            painter.drawText(QRectF(m_scale.left - axisWidth, y - (value == values.min ? 11 : 8),
                                    axisWidth - 7, 16),
                             Qt::AlignRight | Qt::AlignVCenter,
                             std::abs(value / chart.unit) < 100'000
                                 ? chart.textOf(value)
                                 : QString::number(value / chart.unit, 'g', 1));
        }
    }
}

void ChartPainter::paintPoints(QPainter& painter, const Series& series,
                               const ValueScale& values) const
{
    QPolygonF run;
    const auto finishRun = [&] {
        if (run.size() == 1) {
            painter.drawEllipse(run.front(), 1, 1);
        }
        // Qt strokes many short lines far faster than one long one.
        for (qsizetype start = 0; start + 1 < run.size(); start += 16) {
            painter.drawPolyline(&run[start],
                                 static_cast<int>(std::min<qsizetype>(17, run.size() - start)));
        }
        run.clear();
    };
    for (int row = m_firstRow; row <= m_lastRow; ++row) {
        const Turn turn = m_line.turnOf(row);
        if (series.at(row) == Series::none || turn != m_line.turnOf(row - 1) + 1) {
            finishRun();
        }
        if (series.at(row) != Series::none) {
            run << QPointF(m_scale.xOf(turn), values.yOf(series.at(row)));
        }
    }
    finishRun();
}

void ChartPainter::paintColumns(QPainter& painter, const Series& series,
                                const ValueScale& values) const
{
    const QColor colour = painter.pen().color();
    const double pixel = 1 / painter.device()->devicePixelRatio();
    const auto columns = static_cast<int>((m_scale.right - m_scale.left) / pixel) + 1;
    for (int column = 0; column < columns; ++column) {
        // Each column takes the last row of the one before too, so that the curve has no breaks.
        const double x = m_scale.left + column * pixel;
        const Turn first = m_scale.turnAt(x - pixel);
        const Turn last = m_scale.turnAt(x);
        const int firstRow = m_line.rowOf(first) + (m_line.hasTurn(first) ? 0 : 1);
        if (const auto extremes = series.extremes(firstRow, m_line.rowOf(last));
            !extremes.isEmpty() && last >= m_line.firstTurn()) {
            const double top = values.yOf(extremes.max) - 0.75;
            painter.fillRect(QRectF(x, top, pixel, values.yOf(extremes.min) + 0.75 - top), colour);
        }
    }
}

void ChartPainter::paintTurnAxis(QPainter& painter, double top) const
{
    painter.setFont(m_theme.font(10));
    painter.setPen(m_theme.muted);
    const int step = roundStep(70 / m_scale.pixelsPerTurn());
    for (Turn turn = (m_scale.view.first + step - 1) / step * step; turn <= m_scale.view.last;
         turn += step) {
        const double x = std::round(m_scale.xOf(turn));
        const QString label = QLocale().toString(turn);
        const double width = painter.fontMetrics().horizontalAdvance(label);
        painter.fillRect(QRectF(x, top, 1, 4), m_theme.line);
        painter.drawText(
            QPointF(std::min(x - width / 2, m_scale.right + 8 - width), top + axisHeight - 3),
            label);
    }
}

} // namespace snakelab
