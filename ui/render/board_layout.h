#pragma once

#include "core/rules/grid.h"

#include <QRect>

#include <cmath>

namespace snakelab {

/// Where a board lies in a picture, in whole device pixels, so that cells have crisp edges.
struct BoardLayout {
    Grid grid;
    int cell = 1;
    /// The top-left corner of the cells.
    QPoint origin;

    /// A board with its frame in the top-left corner.
    static BoardLayout withCell(Grid grid, int cell)
    {
        BoardLayout layout{grid, cell};
        layout.origin = {layout.frameWidth(), layout.frameWidth()};
        return layout;
    }

    /// The largest board that fits, in the middle of `room`.
    static BoardLayout fitted(Grid grid, const QRect& room)
    {
        int cell = std::max(1, std::min(room.width() / grid.width, room.height() / grid.height));
        while (cell > 1 && !QRect({}, room.size()).contains(withCell(grid, cell).framed())) {
            --cell;
        }
        return {grid, cell,
                room.topLeft() +
                    QPoint(room.width() - cell * grid.width, room.height() - cell * grid.height) /
                        2};
    }

    int frameWidth() const { return std::max(4, cell / 4); }
    QRect cells() const { return {origin, QSize(grid.width, grid.height) * cell}; }
    QRect framed() const { return cells().marginsAdded(QMargins() + frameWidth()); }

    QRect rectOf(Cell at) const
    {
        return {origin + QPoint(at.x, grid.height - 1 - at.y) * cell, QSize(cell, cell)};
    }

    /// For a cell off the board, the piece of the frame that lies towards it.
    QRect markRectOf(Cell at) const
    {
        return rectOf({std::clamp<int>(at.x, -1, grid.width),
                       std::clamp<int>(at.y, -1, grid.height)}) &
               framed();
    }

    std::optional<Cell> cellAt(QPoint point) const
    {
        if (!cells().contains(point)) {
            return std::nullopt;
        }
        return Cell((point.x() - origin.x()) / cell,
                    grid.height - 1 - (point.y() - origin.y()) / cell);
    }

    bool operator==(const BoardLayout&) const = default;

    /// The cells have two shades, like a chessboard, unless they are tiny.
    bool isOtherCell(Cell place) const { return cell > 3 && (place.x + place.y) % 2 != 0; }
};

} // namespace snakelab
