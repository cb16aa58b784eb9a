#include "core/rules/terrain.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <tuple>

namespace snakelab {

Terrain::Terrain(Grid grid) : m_grid(grid)
{
    struct alignas(64) Cache {
        std::mutex mutex;
        Grid lastGrid;
        std::shared_ptr<const Exits[]> lastTable;
        std::map<std::tuple<int, int, bool>, std::weak_ptr<const Exits[]>> tables;
    };
    // The arena starts a game every few microseconds, so threads take their tables from different
    // caches. Those cannot be thread_local themselves, because MinGW frees such an object before it
    // runs its destructor.
    static std::array<Cache, 64> caches;
    static std::atomic<std::size_t> threads = 0;
    thread_local const std::size_t ownCache = threads++ % caches.size();
    auto& [mutex, lastGrid, lastTable, tables] = caches[ownCache];
    const std::scoped_lock lock(mutex);
    if (!lastTable || lastGrid != grid) {
        auto& known = tables[{grid.width, grid.height, grid.wraps}];
        lastGrid = grid;
        lastTable = known.lock();
        if (!lastTable) {
            auto table = std::make_unique<Exits[]>(static_cast<std::size_t>(grid.area()));
            for (int index = 0; index < grid.area(); ++index) {
                table[index] = exitsTo(findNeighbours(grid, grid.cellAt(index)));
            }
            known = lastTable = std::move(table);
        }
    }
    m_table = lastTable;
}

Terrain::Terrain(Grid grid, const Items& items) : Terrain(grid)
{
    std::vector<Item> kept;
    CellSet cells(grid);
    const auto isFree = [&](const Item& item) {
        return grid.contains(item.cell) && !cells.contains(item.cell);
    };
    const auto keep = [&](const Item& item) {
        kept.push_back(item);
        cells.insert(item.cell);
    };
    for (auto ends = items.of(ItemKind::Portal); ends.size() >= 2 && kept.size() / 2 < maxPairs;
         ends = ends.subspan(2)) {
        if (ends[0].cell != ends[1].cell && isFree(ends[0]) && isFree(ends[1])) {
            std::ranges::for_each(ends.first(2), keep);
        }
    }
    const bool hasPortals = !kept.empty();
    for (const Item& item : items) {
        if (item.type().effect == ItemType::Effect::Crashes && isFree(item)) {
            keep(item);
        }
    }
    if (!kept.empty()) {
        m_built = std::make_shared<const Built>(Built{std::move(kept), std::move(cells)});
    }
    if (hasPortals) {
        connectPortals();
    }
}

void Terrain::connectPortals()
{
    auto table = std::make_unique<Exits[]>(static_cast<std::size_t>(m_grid.area()));
    for (int index = 0; index < m_grid.area(); ++index) {
        table[index] = m_table[index];
        for (const Direction direction : directions) {
            // One portal may lead straight into another. In a ring of them the move ends on a
            // portal, and crashes.
            Cell& next = table[index].neighbours[static_cast<std::size_t>(direction)];
            for (int jumps = 0; jumps < 2 * maxPairs && portalAt(next); ++jumps) {
                const auto ends =
                    items().of(ItemKind::Portal).subspan(std::size_t{2} * *portalAt(next));
                next = neighbour(ends[ends[0].cell == next ? 1 : 0].cell, direction);
            }
        }
    }
    m_table = std::move(table);
}

const Items& Terrain::items() const
{
    static const Items none;
    return m_built ? m_built->items : none;
}

std::optional<int> Terrain::portalAt(Cell cell) const
{
    const auto ends = isBuiltOn(cell) ? items().of(ItemKind::Portal) : std::span<const Item>();
    const auto found = std::ranges::find(ends, cell, &Item::cell);
    return found == ends.end() ? std::nullopt : std::optional(items().pairOf(*found));
}

std::vector<int> Terrain::distancesFrom(std::span<const Cell> starts) const
{
    std::vector<int> distances(m_grid.area(), -1);
    std::vector<Cell> queue;
    const auto visit = [&](Cell cell, int distance) {
        if (!isBlocked(cell) && distances[m_grid.indexOf(cell)] < 0) {
            distances[m_grid.indexOf(cell)] = distance;
            queue.push_back(cell);
        }
    };
    for (const Cell cell : starts) {
        visit(cell, 0);
    }
    for (std::size_t next = 0; next < queue.size();) {
        const Cell from = queue[next++];
        for (const Cell cell : neighbours(from)) {
            visit(cell, distances[m_grid.indexOf(from)] + 1);
        }
    }
    return distances;
}

int Terrain::exitsOf(Cell cell) const
{
    return static_cast<int>(
        std::ranges::count_if(neighbours(cell), [this](Cell next) { return !isBlocked(next); }));
}

Terrain::Exits Terrain::exitsFrom(Cell cell) const
{
    return m_grid.contains(cell) && !m_built ? bareExitsFrom(cell) : exitsTo(neighbours(cell));
}

Terrain::Exits Terrain::exitsTo(const Neighbours& cells) const
{
    Exits exits{cells};
    for (std::size_t move = 0; move < cells.size(); ++move) {
        if (!isBlocked(cells[move])) {
            exits.places[move] = static_cast<std::uint16_t>(m_grid.indexOf(cells[move]));
            exits.openMoves |= 1U << move;
        }
    }
    return exits;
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
