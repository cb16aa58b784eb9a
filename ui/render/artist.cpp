#include "ui/render/artist.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace snakelab {

QPointF Bend::pointAt(double along) const
{
    const QPointF entering = vectorOf(*in);
    const QPointF leaving = vectorOf(*out);
    if (in == out) {
        return entering * (along - 0.5);
    }
    const double angle = along * std::numbers::pi / 2;
    return (leaving * (1 - std::cos(angle)) + entering * (std::sin(angle) - 1)) / 2;
}

QPointF Bend::tangentAt(double along) const
{
    const double angle = in == out ? 0 : along * std::numbers::pi / 2;
    return vectorOf(*in) * std::cos(angle) + vectorOf(*out) * std::sin(angle);
}

void turnTowards(QPainter& painter, QPointF vector)
{
    const QPointF unit = vector / std::hypot(vector.x(), vector.y());
    painter.setTransform(QTransform(unit.x(), unit.y(), -unit.y(), unit.x(), 0, 0), true);
}

void paintBadge(QPainter& painter, const QRectF& rect, const Skin& skin, const Theme& theme)
{
    const auto artist = artistFor(theme);
    const int cells = std::max(2, static_cast<int>(rect.width() / rect.height()));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !theme.isCrisp);
    painter.translate(rect.left() + rect.height() / 2, rect.center().y());
    painter.scale(rect.height(), rect.height());
    painter.scale(-1, 1);
    artist->paintTail(painter, skin);
    painter.scale(-1, 1);
    for (int cell = 1; cell < cells - 1; ++cell) {
        painter.translate(1, 0);
        artist->paintBody(painter, skin, {Direction::Right, Direction::Right},
                          !skin.isSparse || cell % 2 == 1);
    }
    painter.translate(1, 0);
    artist->paintHead(painter, skin, true);
    painter.restore();
}

} // namespace snakelab
