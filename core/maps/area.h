#pragma once

#include "core/rules/grid.h"

#include <algorithm>
#include <span>
#include <vector>

namespace snakelab {

/// A rectangle of cells, with its four sides included. It is empty once two sides have crossed.
struct Area {
    int left = 0;
    int right = -1;
    int bottom = 0;
    int top = -1;

    static Area of(Grid grid) { return {0, grid.width - 1, 0, grid.height - 1}; }

    /// Returns the square that reaches this many cells from the middle each way.
    static Area around(Cell middle, int reach)
    {
        return {middle.x - reach, middle.x + reach, middle.y - reach, middle.y + reach};
    }

    /// Returns the smallest area that holds all the cells.
    static Area holding(std::span<const Cell> cells)
    {
        Area area = cells.empty() ? Area() : around(cells.front(), 0);
        for (const Cell cell : cells) {
            area = {std::min<int>(area.left, cell.x), std::max<int>(area.right, cell.x),
                    std::min<int>(area.bottom, cell.y), std::max<int>(area.top, cell.y)};
        }
        return area;
    }

    bool contains(Cell cell) const
    {
        return cell.x >= left && cell.x <= right && cell.y >= bottom && cell.y <= top;
    }

    /// Moves the side that lies in this direction outward, or inward by a negative distance.
    void moveSide(Direction side, int distance)
    {
        top += side == Direction::Up ? distance : 0;
        bottom -= side == Direction::Down ? distance : 0;
        left -= side == Direction::Left ? distance : 0;
        right += side == Direction::Right ? distance : 0;
    }

    /// Returns its cells that are not in `hole`, up each column from the left.
    std::vector<Cell> cellsOutside(const Area& hole) const
    {
        std::vector<Cell> cells;
        for (int x = left; x <= right; ++x) {
            for (int y = bottom; y <= top; ++y) {
                if (hole.contains({x, y})) {
                    y = hole.top;
                } else {
                    cells.emplace_back(x, y);
                }
            }
        }
        return cells;
    }

    std::vector<Cell> cells() const { return cellsOutside({}); }
    bool operator==(const Area&) const = default;
};

} // namespace snakelab
