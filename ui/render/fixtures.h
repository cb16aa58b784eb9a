#pragma once

#include "core/rules/position.h"
#include "core/rules/rules.h"
#include "ui/render/artist.h"
#include "ui/render/board_layout.h"

namespace snakelab {

/// These draw what is on a board besides snakes, food and hazards. The painter works in device
/// pixels.
void paintWalls(QPainter& painter, const BoardLayout& layout, const Terrain& terrain,
                const Artist& artist, const Theme& theme);
/// The two ends of a portal have the same colour and number.
void paintPortals(QPainter& painter, const BoardLayout& layout, const Terrain& terrain,
                  const Artist& artist, const Theme& theme);
/// It has a bar for the turns that are left, and shows its points unless they are 0.
void paintBonus(QPainter& painter, const BoardLayout& layout, const Bonus& bonus, int points,
                const Artist& artist, const Theme& theme);

QColor portalColour(int index, const Theme& theme);

} // namespace snakelab
