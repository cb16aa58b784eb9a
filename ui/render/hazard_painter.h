#pragma once

#include "core/rules/position.h"
#include "core/rules/rules.h"
#include "ui/render/board_layout.h"
#include "ui/render/theme.h"

class QPainter;

namespace snakelab {

/// Paints each hazard as what it does to a snake. One that hurts has specks, or the height of its
/// stack; one that heals has a plus; and one that kills even a healthy snake is a solid block. So
/// none is told by colour alone.
void paintHazards(QPainter& painter, const BoardLayout& layout, const Position& position,
                  const Rules& rules, const Theme& theme);

/// The colours of the areas that it paints.
QList<QColor> hazardColours(const Theme& theme);

} // namespace snakelab
