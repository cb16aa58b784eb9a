#include "core/rules/terrain.h"

#include <map>
#include <tuple>

namespace snakelab {

Terrain::Terrain(Grid grid) : m_grid(grid)
{
    // The arena starts a game every few microseconds, so each thread keeps its last table at hand.
    thread_local Grid lastGrid;
    thread_local std::shared_ptr<const Neighbours[]> lastTable;
    thread_local std::map<std::tuple<int, int, bool>, std::weak_ptr<const Neighbours[]>> tables;
    if (!lastTable || lastGrid != grid) {
        auto& known = tables[{grid.width, grid.height, grid.wraps}];
        lastGrid = grid;
        lastTable = known.lock();
        if (!lastTable) {
            auto table = std::make_unique<Neighbours[]>(static_cast<std::size_t>(grid.area()));
            for (int index = 0; index < grid.area(); ++index) {
                table[index] = findNeighbours(grid, grid.cellAt(index));
            }
            known = lastTable = std::move(table);
        }
    }
    m_table = lastTable;
}

Terrain::Neighbours Terrain::findNeighbours(Grid grid, Cell cell)
{
    Neighbours cells;
    for (const Direction direction : directions) {
        const Cell next = shifted(cell, direction);
        cells[static_cast<std::size_t>(direction)] =
            !grid.wraps || grid.contains(next)
                ? next
                : Cell((next.x % grid.width + grid.width) % grid.width,
                       (next.y % grid.height + grid.height) % grid.height);
    }
    return cells;
}

std::optional<Direction> Terrain::directionBetween(Cell from, Cell to) const
{
    // On a wrapped side of two cells both ways lead there, and the one that does not wrap is meant.
    for (const bool wrapping : {false, true}) {
        for (const Direction direction : directions) {
            if ((wrapping ? neighbour(from, direction) : shifted(from, direction)) == to) {
                return direction;
            }
        }
    }
    return std::nullopt;
}

} // namespace snakelab
