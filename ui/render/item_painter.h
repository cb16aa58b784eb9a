#pragma once

#include "core/rules/rules.h"
#include "ui/render/artist.h"
#include "ui/render/board_layout.h"

namespace snakelab {

/// Draws these kinds of the items. The two ends of a pair have the same colour and number. A timed
/// item has a bar for the turns that are left, and with the rules it shows any points that it is
/// worth. The painter works in device pixels.
void paintItems(QPainter& painter, const BoardLayout& layout, const Items& items,
                const std::function<bool(const ItemType&)>& isWanted, const Artist& artist,
                const Theme& theme, const Rules* rules = nullptr);

QColor colourOf(const ItemType& type, const Theme& theme);
/// The colour of the pair with this number, from 0.
QColor colourOfPair(int pair, const Theme& theme);

/// Portals and locks are drawn over the snakes and the food, and all else that is built is part of
/// the ground.
inline bool liesOnTop(const ItemType& type)
{
    return type.effect == ItemType::Effect::Teleports || type.holdsFood;
}

} // namespace snakelab
