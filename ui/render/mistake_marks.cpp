#include "ui/render/mistake_marks.h"

#include <QPainter>

namespace snakelab {

QString signOf(Mistake::Kind kind)
{
    return std::array{"??", "▲", "½", "↓", "?!", "?"}[static_cast<std::size_t>(kind)];
}

QColor colourOf(Mistake::Kind kind, const Theme& theme)
{
    if (kind == Mistake::Kind::Blunder) {
        return theme.danger;
    }
    return kind == Mistake::Kind::MissedWin ? theme.snakeTint : theme.warning;
}

void paintSign(QPainter& painter, QPointF centre, Mistake::Kind kind, const Theme& theme)
{
    const QRectF badge(centre - QPointF(9, 7), QSizeF(18, 14));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.panel);
    painter.setBrush(colourOf(kind, theme));
    painter.drawRoundedRect(badge, 5, 5);
    painter.setFont(theme.font(10, QFont::Bold));
    painter.drawText(badge, Qt::AlignCenter, signOf(kind));
    painter.restore();
}

std::vector<Marking> arrowsFor(std::span<const Mistake> mistakes, const Position& position,
                               const Theme& theme)
{
    std::vector<Marking> arrows;
    for (const Mistake& mistake : mistakesOn(mistakes, position.turn)) {
        if (mistake.kind == Mistake::Kind::Outplayed) {
            continue;
        }
        const Cell head = position.snakes[mistake.snake].body.head();
        arrows.push_back({Marking::Style::HollowArrow, theme.danger, {head}, {}, mistake.played});
        if (mistake.better) {
            arrows.push_back({Marking::Style::Arrow, theme.better, {head}, {}, *mistake.better});
        }
    }
    return arrows;
}

} // namespace snakelab
