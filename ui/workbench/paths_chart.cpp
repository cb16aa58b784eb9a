#include "ui/workbench/paths_chart.h"

#include "core/platform/translation.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace snakelab {

PathsChart::PathsChart(const Preferences& preferences) : m_preferences(preferences)
{
    setObjectName("pathsChart");
    setAccessibleName(tr("The path of each value"));
}

void PathsChart::setTuning(const Tuning& tuning)
{
    m_tuning = tuning;
    setMinimumHeight(std::max(240, 90 * static_cast<int>(tuning.parameters.size())));
    update();
}

void PathsChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = themeOf(m_preferences.themeName());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<double> best = m_tuning.bestValues();
    const double bandHeight = height() / std::max(1.0, static_cast<double>(best.size()));
    for (std::size_t index = 0; index < best.size(); ++index) {
        const Parameter& parameter = m_tuning.parameters[index];
        const QRectF band(0, bandHeight * static_cast<double>(index), width(), bandHeight - 6);
        const QRectF frame = band.adjusted(8, 4, -8, -4);
        const QRectF plot = frame.adjusted(0, fontMetrics().height(), -60, -2);
        const auto pointOf = [&](int games, double value) {
            return QPointF(plot.left() + plot.width() * games / m_tuning.searchGames(),
                           plot.bottom() - plot.height() * (value - parameter.low) /
                                               (parameter.high - parameter.low));
        };
        const auto drawLevel = [&](double value, const QPen& pen) {
            painter.setPen(pen);
            painter.drawLine(pointOf(0, value), pointOf(m_tuning.searchGames(), value));
        };
        painter.fillRect(band, theme.panel);
        drawLevel(parameter.low, theme.line);
        drawLevel(parameter.high, theme.line);
        drawLevel(best[index], QPen(theme.better, 1, Qt::DashLine));
        painter.drawText(frame, Qt::AlignTop | Qt::AlignLeft,
                         toQString(parameter.name + " = " + parameter.textOf(best[index])));
        painter.setPen(theme.muted);
        const QRectF labels = frame.adjusted(plot.width() + 6, fontMetrics().height() / 2.0, 0, 4);
        painter.drawText(labels, Qt::AlignTop, toQString(parameter.textOf(parameter.high)));
        painter.drawText(labels, Qt::AlignBottom, toQString(parameter.textOf(parameter.low)));

        QPolygonF path{pointOf(0, parameter.start)};
        for (int games = 0; const Tuning::Step& step : m_tuning.steps) {
            path << pointOf(games += step.games, step.values[index]);
        }
        painter.setPen(QPen(theme.text, 1.5));
        painter.drawPolyline(path);
    }
}

} // namespace snakelab
