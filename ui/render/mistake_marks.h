#pragma once

#include "core/review/post_mortem.h"
#include "ui/render/board_painter.h"

namespace snakelab {

/// Returns the sign of a kind of mistake, such as "??" for a blunder.
QString signOf(Mistake::Kind kind);
QColor colourOf(Mistake::Kind kind, const Theme& theme);
/// Draws the sign on a small badge.
void paintSign(QPainter& painter, QPointF centre, Mistake::Kind kind, const Theme& theme);

/// Returns the arrows for the mistakes that were made in this position. The played move is red and
/// hollow, and the better one is green and filled. The mistakes are in the order of their turns.
std::vector<Marking> arrowsFor(std::span<const Mistake> mistakes, const Position& position,
                               const Theme& theme);

/// Returns those of the mistakes that were made on this turn.
inline std::span<const Mistake> mistakesOn(std::span<const Mistake> mistakes, Turn turn)
{
    return std::ranges::equal_range(mistakes, turn, {}, &Mistake::turn);
}

} // namespace snakelab
