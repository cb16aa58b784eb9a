#include "ui/render/fixtures.h"

#include <QPainter>

namespace snakelab {

namespace {

/// Calls `draw` with a painter on which the cell has side 1 around the origin. A tiny cell is just
/// filled.
void paintInCell(QPainter& painter, const QRect& cell, const QColor& fill, const auto& draw)
{
    if (cell.width() < 5) {
        painter.fillRect(cell, fill);
        return;
    }
    painter.save();
    painter.translate(QRectF(cell).center());
    painter.scale(cell.width(), cell.height());
    draw();
    painter.restore();
}

} // namespace

QColor portalColour(int index, const Theme& theme)
{
    // The first colours of the theme belong to the first snakes.
    return theme.snakes[(index + 2) % theme.snakes.size()];
}

void paintWalls(QPainter& painter, const BoardLayout& layout, const Terrain& terrain,
                const Artist& artist, const Theme& theme)
{
    for (const Cell cell : terrain.obstacles().walls) {
        paintInCell(painter, layout.rectOf(cell), theme.wall, [&] { artist.paintWall(painter); });
    }
}

void paintPortals(QPainter& painter, const BoardLayout& layout, const Terrain& terrain,
                  const Artist& artist, const Theme& theme)
{
    for (int index = 0; const Portal& portal : terrain.obstacles().portals) {
        const QColor colour = portalColour(index++, theme);
        for (const Cell cell : portal) {
            paintInCell(painter, layout.rectOf(cell), colour,
                        [&] { artist.paintPortal(painter, colour); });
            if (layout.cell >= 12) {
                painter.setFont(
                    theme.font(layout.cell * (theme.hasPixels ? 7 : 4) / 10, QFont::Bold));
                painter.setPen(theme.hasPixels ? theme.cell : QColor(Qt::white));
                painter.drawText(layout.rectOf(cell), Qt::AlignCenter, QString::number(index));
            }
        }
    }
}

void paintBonus(QPainter& painter, const BoardLayout& layout, const Bonus& bonus, int points,
                const Artist& artist, const Theme& theme)
{
    const QRect cell = layout.rectOf(bonus.cell);
    paintInCell(painter, cell, theme.foodTint, [&] { artist.paintBonus(painter); });
    const int height = std::max(2, layout.cell / 9);
    QRect bar(cell.left(), cell.bottom() + 1 - (bonus.cell.y == 0 ? height : 0), cell.width(),
              height);
    painter.fillRect(bar, theme.line);
    bar.setWidth(bar.width() * bonus.turnsLeft / bonus.lifetime);
    painter.fillRect(bar, theme.hasPixels ? theme.food : theme.foodTint);
    if (points > 0 && layout.cell >= 12) {
        const bool isAtTop = bonus.cell.y == layout.grid.height - 1;
        painter.setFont(theme.font(std::max(10, layout.cell * 2 / 5), QFont::Bold));
        painter.setPen(theme.text);
        painter.drawText(cell.translated(0, isAtTop ? layout.cell + height : -layout.cell),
                         Qt::AlignHCenter | Qt::TextDontClip |
                             (isAtTop ? Qt::AlignTop : Qt::AlignBottom),
                         QString::number(points));
    }
}

} // namespace snakelab
