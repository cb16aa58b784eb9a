#include "ui/workbench/ratio_chart.h"

#include "ui/render/theme.h"

#include <QPainter>

namespace snakelab {

RatioChart::RatioChart(const Preferences& preferences) : m_preferences(preferences)
{
    setObjectName("ratioChart");
    setAccessibleName(tr("Progress of the test"));
    setFixedHeight(130);
}

void RatioChart::setTest(const SequentialTest& test)
{
    m_ratios = test.history();
    update();
}

void RatioChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = themeOf(m_preferences.themeName());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme.panel);
    const QRectF frame = QRectF(rect()).adjusted(8, 2, -8, -2);
    const QRectF plot =
        frame.adjusted(0, fontMetrics().height() + 2, 0, -fontMetrics().height() - 2);
    const auto heightOf = [&plot](double ratio) {
        return plot.center().y() -
               std::clamp(ratio / SequentialTest::bound, -1.0, 1.0) * plot.height() / 2;
    };
    const auto drawLevel = [&](double ratio, const QColor& colour) {
        painter.setPen(colour);
        painter.drawLine(QLineF(plot.left(), heightOf(ratio), plot.right(), heightOf(ratio)));
    };
    drawLevel(0, theme.line);
    drawLevel(SequentialTest::bound, theme.better);
    painter.drawText(frame, Qt::AlignTop | Qt::AlignLeft, tr("Better"));
    drawLevel(-SequentialTest::bound, theme.danger);
    painter.drawText(frame, Qt::AlignBottom | Qt::AlignLeft, tr("Not better"));
    painter.setPen(theme.muted);
    painter.drawText(frame, Qt::AlignBottom | Qt::AlignRight,
                     tr("Pairs of games: %1").arg(m_ratios.size()));

    // The line keeps some room ahead of it, since the test's length is not known.
    const double pairWidth =
        plot.width() / std::max(50.0, 1.1 * static_cast<double>(m_ratios.size()));
    QPolygonF line{{plot.left(), heightOf(0)}};
    for (const double ratio : m_ratios) {
        line << QPointF(line.back().x() + pairWidth, heightOf(ratio));
    }
    painter.setPen(QPen(theme.text, 1.5));
    painter.drawPolyline(line);
    painter.setBrush(theme.text);
    painter.drawEllipse(line.back(), 2.5, 2.5);
}

} // namespace snakelab
