#include "core/maps/royale.h"

#include "core/maps/area.h"

#include <algorithm>

namespace snakelab {

namespace {

/// Reading it from the board lets a recorded game go on closing in from wherever it stopped.
Area safeAreaOn(const Position& position)
{
    std::vector<Cell> safe = Area::of(position.grid).cells();
    std::erase_if(safe, [&](Cell cell) { return position.hazards.contains(cell); });
    return Area::holding(safe);
}

} // namespace

std::vector<Cell> royaleHazards(const Position& position, const Rules& rules,
                                const RandomSource& random)
{
    using enum Direction;
    const Area board = Area::of(position.grid);
    Generator generator = random.generator(0, Dice::Purpose::Hazards);
    Area safe = board;
    const auto shrink = [&] {
        safe.moveSide(generator.pick(std::array{Left, Right, Down, Up}), -1);
    };
    for (int done = std::min((position.turn - 1) / rules.shrinkEvery,
                             position.grid.width + position.grid.height);
         done > 0; --done) {
        shrink();
    }
    // A recording that was made with another seed has other hazards than these.
    const std::vector<Cell> due = board.cellsOutside(safe);
    if (std::ranges::mismatch(due, position.hazards.cells()).in1 != due.end()) {
        safe = safeAreaOn(position);
    }
    if (position.turn % rules.shrinkEvery == 0) {
        shrink();
    }
    return board.cellsOutside(safe);
}

} // namespace snakelab
