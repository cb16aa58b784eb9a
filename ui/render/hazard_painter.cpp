#include "ui/render/hazard_painter.h"

#include <QPainter>

namespace snakelab {

namespace {

constexpr int deepestShade = 3;

QColor shadeOf(const Theme& theme, bool heals, int stack, bool isOtherCell)
{
    const double depth = 0.25 + 0.25 * std::min(stack, deepestShade);
    return blended(isOtherCell ? theme.otherCell : theme.cell, heals ? theme.leaf : theme.hazard,
                   heals ? depth * 0.6 : depth);
}

QColor blockColour(const Theme& theme)
{
    return blended(theme.hazard, theme.danger, 0.35);
}

void paintBlock(QPainter& painter, const QRect& rect, const Theme& theme)
{
    const int rim = std::max(1, rect.width() / 7);
    painter.fillRect(rect, blockColour(theme));
    if (rect.width() >= 6) {
        painter.fillRect(rect.marginsRemoved(QMargins() + rim), theme.hazard);
        painter.fillRect(rect.marginsRemoved(QMargins() + rect.width() * 2 / 5),
                         blockColour(theme));
    }
}

void paintPlus(QPainter& painter, const QRect& rect, const QColor& colour)
{
    const int end = rect.width() / 4;
    const int side = rect.width() * 7 / 16;
    painter.fillRect(rect.adjusted(end, side, -end, -side), colour);
    painter.fillRect(rect.adjusted(side, end, -side, -end), colour);
}

void paintSpecks(QPainter& painter, const QRect& rect, const QColor& colour)
{
    const int speck = rect.width() / 8;
    for (const int quarter : {1, 3}) {
        const int offset = rect.width() * quarter / 4 - speck / 2;
        painter.fillRect(rect.x() + offset, rect.y() + offset, speck, speck, colour);
    }
}

} // namespace

void paintHazards(QPainter& painter, const BoardLayout& layout, const Position& position,
                  const Rules& rules, const Theme& theme)
{
    const int damage = rules.hasHealth ? std::clamp(rules.hazardDamage, -maxHealth, maxHealth) : 0;
    CellSet painted(layout.grid);
    for (const Cell cell : position.hazards.cells()) {
        if (!layout.grid.contains(cell) || !painted.insertNew(cell)) {
            continue;
        }
        const QRect rect = layout.rectOf(cell);
        const int stack = position.hazards.count(cell);
        if (stack * damage >= maxHealth - 1) {
            paintBlock(painter, rect, theme);
            continue;
        }
        const QColor shade = shadeOf(theme, damage < 0, stack, layout.isOtherCell(cell));
        const QColor ink =
            contrastOf(theme.text, shade) > contrastOf(theme.cell, shade) ? theme.text : theme.cell;
        painter.fillRect(rect, shade);
        if (layout.cell < 8) {
            continue;
        }
        if (damage < 0) {
            paintPlus(painter, rect, ink);
        } else if (stack > 1 && layout.cell >= 14) {
            painter.setFont(theme.font(std::max(9, layout.cell * 2 / 5), QFont::DemiBold));
            painter.setPen(blended(shade, ink, 0.75));
            painter.drawText(rect, Qt::AlignCenter, QString::number(stack));
        } else {
            paintSpecks(painter, rect, theme.cell);
        }
    }
}

QList<QColor> hazardColours(const Theme& theme)
{
    QList<QColor> colours{blockColour(theme)};
    for (const bool isOtherCell : {false, true}) {
        colours << shadeOf(theme, true, 1, isOtherCell);
        for (int stack = 1; stack <= deepestShade; ++stack) {
            colours << shadeOf(theme, false, stack, isOtherCell);
        }
    }
    return colours;
}

} // namespace snakelab
