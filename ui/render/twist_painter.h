#pragma once

#include "ui/render/board_painter.h"

namespace snakelab {

/// Draws food as the twists have it, and what they have done to the snakes.
struct TwistPainter {
    QPainter& painter;
    const BoardLayout& layout;
    const Theme& theme;
    const Scene& scene;
    SnakePainter& snakes;
    /// Whether things are on their way from the position before.
    bool glides;

    /// Draws what lies under the snakes: the lines that join pairs, and the stone that is to come.
    void paintGround() const;
    void paintFood() const;
    /// Rings the heads that rest, and those whose steering is reversed.
    void paintConditions() const;

private:
    /// Returns the cell that the food on this cell has just flown from.
    std::optional<Cell> flownFrom(Cell cell) const;
    QPointF centreOf(Cell cell) const { return QRectF(layout.rectOf(cell)).center(); }
};

} // namespace snakelab
