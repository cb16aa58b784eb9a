#pragma once

#include "core/rules/rules.h"
#include "ui/render/artist.h"
#include "ui/render/board_layout.h"

namespace snakelab {

/// Draws those of the items that have this effect. The two ends of a pair have the same colour and
/// number. A timed item has a bar for the turns that are left, and with the rules it shows its
/// points. The painter works in device pixels.
void paintItems(QPainter& painter, const BoardLayout& layout, const Items& items,
                ItemType::Effect effect, const Artist& artist, const Theme& theme,
                const Rules* rules = nullptr);

} // namespace snakelab
