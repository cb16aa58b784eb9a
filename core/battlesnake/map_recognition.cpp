#include "core/battlesnake/map_recognition.h"

#include "core/maps/trails.h"

#include <algorithm>
#include <utility>

namespace snakelab {

namespace {

/// Returns the position with the living snakes of one frame.
Position withSnakesOf(const Frame& frame, Grid grid)
{
    Position position(grid);
    for (const FrameSnake& snake : frame.snakes) {
        if (!snake.elimination) {
            position.addSnake({.body = Body(snake.body)});
        }
    }
    return position;
}

/// Returns the cells that are on the board, or those that are off it, in order.
std::vector<Cell> sortedPart(std::vector<Cell> cells, Grid grid, bool isOnBoard)
{
    std::erase_if(cells, [&](Cell cell) { return grid.contains(cell) != isOnBoard; });
    std::ranges::sort(cells);
    return cells;
}

} // namespace

bool closesIn(const FrameSequence& sequence, Grid grid)
{
    std::size_t before = 0;
    for (const Frame& frame : sequence.frames) {
        if (frame.hazards.size() < before) {
            return false;
        }
        if (std::exchange(before, frame.hazards.size()) == frame.hazards.size()) {
            continue;
        }
        CellSet safe = CellSet::whole(grid);
        for (const Cell cell : frame.hazards) {
            safe.erase(cell);
        }
        const std::vector<Cell> cells = safe.cells();
        if (cells.size() + frame.hazards.size() != static_cast<std::size_t>(grid.area())) {
            return false;
        }
        if (!cells.empty()) {
            const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
            if ((right.x - left.x + 1) * (cells.back().y - cells.front().y + 1) != safe.size()) {
                return false;
            }
        }
    }
    return before > 0;
}

bool showsTrails(const FrameSequence& sequence, Grid grid)
{
    // A few frames tell, and a recording need not hold the notes above the board.
    constexpr int framesTried = 8;
    int tried = 0;
    const Frame* before = nullptr;
    for (auto frame = sequence.frames.begin();
         frame != sequence.frames.end() && tried < framesTried; before = &*frame++) {
        if (frame->hazards.empty()) {
            continue;
        }
        ++tried;
        Position position = withSnakesOf(*frame, grid);
        const std::vector<Cell> notes = sortedPart(frame->hazards, grid, false);
        if (!notes.empty() && notes == sortedPart(notesFor(position), grid, false)) {
            return true;
        }
        if (before != nullptr && before->turn + 1 == frame->turn) {
            const std::vector<Cell> left = notesFor(withSnakesOf(*before, grid));
            position.hazards = CellBag(grid, sortedPart(before->hazards, grid, true));
            std::ranges::for_each(left, [&](Cell note) { position.hazards.add(note); });
            const std::vector<Cell> trails = sortedPart(frame->hazards, grid, true);
            if (!left.empty() && !trails.empty() &&
                trails == sortedPart(nextTrails(position), grid, true)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace snakelab
