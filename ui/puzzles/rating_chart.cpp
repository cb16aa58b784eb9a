#include "ui/puzzles/rating_chart.h"

#include <QPainter>

namespace snakelab {

RatingChart::RatingChart(const Preferences& preferences) : m_preferences(preferences)
{
    setObjectName("ratingChart");
    setAccessibleName(tr("Your rating over time"));
    setMinimumHeight(50);
    setMaximumHeight(150);
}

void RatingChart::setRatings(std::vector<double> ratings)
{
    m_ratings = std::move(ratings);
    update();
}

void RatingChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_ratings.empty()) {
        return;
    }
    const Theme& theme = m_preferences.theme();
    const auto [lowest, highest] = std::ranges::minmax(m_ratings);
    const double low = std::floor(lowest / 100 - 0.2) * 100;
    const double high = std::ceil(highest / 100 + 0.2) * 100;
    const QRectF plot = QRectF(rect()).adjusted(36, 8, -6, -8);
    const auto heightOf = [&](double rating) {
        return plot.bottom() - (rating - low) / (high - low) * plot.height();
    };
    QPainter painter(this);
    painter.setFont(theme.font(10));
    for (const double level : {low, (low + high) / 2, high}) {
        painter.setPen(theme.line);
        painter.drawLine(QLineF(plot.left(), heightOf(level), plot.right(), heightOf(level)));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, heightOf(level) - 8, plot.left() - 5, 16),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(level));
    }
    const double spacing = plot.width() / std::max(10.0, static_cast<double>(m_ratings.size() - 1));
    QPolygonF curve;
    for (const double rating : m_ratings) {
        curve << QPointF(plot.left() + spacing * static_cast<double>(curve.size()),
                         heightOf(rating));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, curve.size() > 300 ? 1 : 2));
    painter.drawPolyline(curve);
    painter.setBrush(theme.accent);
    painter.drawEllipse(curve.back(), 2.5, 2.5);
}

} // namespace snakelab
