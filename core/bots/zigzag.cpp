#include "core/bots/zigzag.h"

namespace snakelab {

namespace {

/// Returns a cell's place on a cycle that runs to and fro along the rows and back down the first
/// column. `height` must be even.
int placeOnZigzag(int x, int y, int width, int height)
{
    if (x == 0) {
        return width * height - 1 - y;
    }
    return y * (width - 1) + (y % 2 == 0 ? x - 1 : width - 1 - x);
}

} // namespace

std::optional<Direction> moveAlongZigzag(const Body& body, Grid grid)
{
    const std::vector<Cell> cells = body.cells();
    if (std::min(grid.width, grid.height) < 2 ||
        !std::ranges::all_of(cells, [&](Cell cell) { return grid.contains(cell); })) {
        return std::nullopt;
    }
    // The zigzag is tried turned, mirrored and reversed.
    for (int variant = 0; variant < 8; ++variant) {
        const bool isTurned = (variant & 4) != 0;
        const auto placeOf = [&](Cell cell) {
            const int x = (variant & 2) != 0 ? grid.width - 1 - cell.x : cell.x;
            const int y = (variant & 1) != 0 ? grid.height - 1 - cell.y : cell.y;
            return isTurned ? placeOnZigzag(y, x, grid.height, grid.width)
                            : placeOnZigzag(x, y, grid.width, grid.height);
        };
        const auto stepsBetween = [&](Cell from, Cell to) {
            const int steps = placeOf(to) - placeOf(from);
            return steps < 0 ? steps + grid.area() : steps;
        };
        if ((isTurned ? grid.width : grid.height) % 2 == 0 &&
            std::ranges::is_sorted(cells, std::greater(),
                                   [&](Cell cell) { return stepsBetween(body.tail(), cell); })) {
            return *std::ranges::find_if(directions, [&](Direction direction) {
                const Cell cell = shifted(body.head(), direction);
                return grid.contains(cell) && stepsBetween(body.head(), cell) == 1;
            });
        }
    }
    return std::nullopt;
}

} // namespace snakelab
