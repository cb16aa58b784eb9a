#include "ui/render/item_painter.h"

#include <QPainter>

namespace snakelab {

namespace {

/// Returns the picture of an item in the middle of three by three cells, since it may reach past
/// its own. A tiny cell is just filled.
QImage spriteOf(const ItemType& type, int side, const QColor& colour, QPainter::RenderHints hints,
                const Artist& artist)
{
    QImage sprite(3 * side, 3 * side, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    if (side < 5) {
        painter.fillRect(side, side, side, side, colour);
    } else {
        painter.setRenderHints(hints);
        painter.translate(1.5 * side, 1.5 * side);
        painter.scale(side, side);
        artist.paintItem(painter, type, colour);
    }
    painter.end();
    return sprite;
}

void paintTimeLeft(QPainter& painter, const BoardLayout& layout, const Item& item, int points,
                   const Theme& theme)
{
    const QRect cell = layout.rectOf(item.cell);
    const int height = std::max(2, layout.cell / 9);
    QRect bar(cell.left(), cell.bottom() + 1 - (item.cell.y == 0 ? height : 0), cell.width(),
              height);
    painter.fillRect(bar, theme.line);
    bar.setWidth(bar.width() * item.turnsLeft / item.lifetime);
    painter.fillRect(bar, theme.hasPixels ? theme.food : theme.foodTint);
    if (points > 0 && layout.cell >= 12) {
        const bool isAtTop = item.cell.y == layout.grid.height - 1;
        painter.setFont(theme.font(std::max(10, layout.cell * 2 / 5), QFont::Bold));
        painter.setPen(theme.text);
        painter.drawText(cell.translated(0, isAtTop ? layout.cell + height : -layout.cell),
                         Qt::AlignHCenter | Qt::TextDontClip |
                             (isAtTop ? Qt::AlignTop : Qt::AlignBottom),
                         QString::number(points));
    }
}

} // namespace

QColor colourOf(const ItemType& type, const Theme& theme)
{
    switch (type.kind) {
    case ItemKind::Wall:
    case ItemKind::Portal: return theme.wall;
    case ItemKind::Poison: return theme.violation;
    case ItemKind::Stone: return theme.muted;
    default: return theme.foodTint;
    }
}

QColor colourOfPair(int pair, const Theme& theme)
{
    // The first colours of the theme belong to the first snakes.
    return theme.snakes[(pair + 2) % theme.snakes.size()];
}

void paintItems(QPainter& painter, const BoardLayout& layout, const Items& items,
                const std::function<bool(const ItemType&)>& isWanted, const Artist& artist,
                const Theme& theme, const Rules* rules)
{
    for (const ItemType& type : itemTypes()) {
        const bool isPaired = type.layout == ItemType::Layout::Pairs;
        QColor colour = colourOf(type, theme);
        QImage sprite;
        for (const Item& item : isWanted(type) ? items.of(type.kind) : std::span<const Item>()) {
            const QRect cell = layout.rectOf(item.cell);
            if (isPaired) {
                colour = colourOfPair(items.pairOf(item), theme);
            }
            if (isPaired || sprite.isNull()) {
                sprite = spriteOf(type, layout.cell, colour, painter.renderHints(), artist);
            }
            // A stone fades before the meal that makes it crumble.
            const double opacity = painter.opacity();
            painter.setOpacity(item.kind == ItemKind::Stone && item.state == 1 ? 0.6 * opacity
                                                                               : opacity);
            painter.drawImage(cell.topLeft() - QPoint(layout.cell, layout.cell), sprite);
            painter.setOpacity(opacity);
            if (isPaired && layout.cell >= 12) {
                painter.setFont(
                    theme.font(layout.cell * (theme.hasPixels ? 7 : 4) / 10, QFont::Bold));
                painter.setPen(theme.hasPixels ? theme.cell : QColor(Qt::white));
                painter.drawText(cell, Qt::AlignCenter, QString::number(items.pairOf(item) + 1));
            } else if (item.lifetime > 0) {
                paintTimeLeft(painter, layout, item,
                              rules != nullptr && !isRace(*rules) ? pointsFor(item, *rules) : 0,
                              theme);
            }
        }
    }
}

} // namespace snakelab
