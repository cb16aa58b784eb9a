#include "core/bots/rings.h"

#include <algorithm>
#include <utility>

namespace snakelab {

namespace {

/// Returns the first and the last coordinate of a block, along a side of the board. The last block
/// of an odd side takes three cells.
std::pair<int, int> extentOfBlock(int coordinate, int side)
{
    const int first = 2 * std::min(coordinate / 2, side / 2 - 1);
    return {first, first + 3 == side ? first + 2 : first + 1};
}

/// Returns the move that goes anticlockwise round a cell's block.
Direction wayRoundBlock(Cell cell, Grid grid)
{
    const auto [left, right] = extentOfBlock(cell.x, grid.width);
    const auto [bottom, top] = extentOfBlock(cell.y, grid.height);
    if (cell.y == bottom && cell.x < right) {
        return Direction::Right;
    }
    if (cell.x == right && cell.y < top) {
        return Direction::Up;
    }
    return cell.y == top && cell.x > left ? Direction::Left : Direction::Down;
}

} // namespace

std::vector<Rings> Rings::layoutsOf(Grid grid)
{
    std::vector<Rings> layouts;
    if (std::min(grid.width, grid.height) < 2 || grid.area() % 2 != 0) {
        return layouts;
    }
    layouts.push_back({grid, false, false});
    layouts.push_back({grid, false, true});
    // If all blocks are alike, the other two images only repeat these.
    if (grid.width % 2 != 0 || grid.height % 2 != 0) {
        layouts.push_back({grid, true, false});
        layouts.push_back({grid, true, true});
    }
    return layouts;
}

Rings::Rings(Grid grid, bool mirrorsX, bool mirrorsY) : m_grid(grid), m_links(grid.area())
{
    const auto placeOf = [&](Cell cell) {
        return grid.indexOf({mirrorsX ? grid.width - 1 - cell.x : cell.x,
                             mirrorsY ? grid.height - 1 - cell.y : cell.y});
    };
    for (int index = 0; index < grid.area(); ++index) {
        const Cell cell = grid.cellAt(index);
        const Direction way = wayRoundBlock(cell, grid);
        const Cell ahead = shifted(cell, way);
        const Cell outside = shifted(cell, turnedRight(way));
        link(placeOf(cell), RingKind::Block).next = placeOf(ahead);
        link(placeOf(cell), RingKind::Junction).next =
            placeOf(grid.contains(outside) ? outside : ahead);
    }
    for (const RingKind kind : ringKinds) {
        for (int first = 0; first < grid.area(); ++first) {
            if (ringOf(first, kind) < 0) {
                for (int cell = first; ringOf(cell, kind) < 0; cell = next(cell, kind)) {
                    link(cell, kind).ring = m_count;
                }
                ++m_count;
            }
        }
    }
}

} // namespace snakelab
