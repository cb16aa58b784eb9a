#include "core/maps/trails.h"

#include <algorithm>

namespace snakelab {

std::vector<Cell> notesFor(const Body& body, Grid grid)
{
    if (body.size() < 2 || body.hasStackedTail()) {
        return {};
    }
    return std::vector(static_cast<std::size_t>(body.size()),
                       Cell(body.tail().x, body.tail().y + grid.height));
}

std::vector<Cell> notesFor(const Position& position)
{
    std::vector<Cell> notes;
    for (const SnakeId id : position.living()) {
        std::ranges::copy(notesFor(position.snakes[id].body, position.grid),
                          std::back_inserter(notes));
    }
    return notes;
}

std::vector<Cell> nextTrails(const Position& position)
{
    const Grid grid = position.grid;
    const std::vector<Cell> heads = position.heads();
    std::vector<Cell> trails;
    CellSet faded(grid);
    for (const Cell cell : position.hazards.cells()) {
        if (grid.contains(cell)) {
            if (!faded.insertNew(cell)) {
                trails.push_back(cell);
            }
        } else if (const Cell noted(cell.x, cell.y - grid.height);
                   grid.contains(noted) && std::ranges::count(heads, noted) == 0) {
            trails.push_back(noted);
        }
    }
    std::ranges::copy(notesFor(position), std::back_inserter(trails));
    return trails;
}

} // namespace snakelab
