#include "core/replay/verify.h"

namespace snakelab {

std::vector<Violation> checkTurn(const Line& line, const Position* before, const Position& position)
{
    std::vector<Violation> found = checkPosition(position, line.rules());
    if (before != nullptr && before->turn + 1 == position.turn) {
        const Moves moves = line.record(position.turn).moves;
        std::ranges::move(checkFollows(*before, moves, position, line.rules()),
                          std::back_inserter(found));
    }
    return found;
}

Result<std::vector<Violation>> verify(const Line& line, const Progress& progress)
{
    Position position = line.first();
    Position before = position;
    std::vector<Violation> found = checkTurn(line, nullptr, position);
    for (int row = 1; row < line.rowCount(); ++row) {
        if (row % 64 == 1 && !carryOn(progress, static_cast<double>(row) / line.rowCount())) {
            return Problem::cancelled();
        }
        before = position;
        line.seek(position, line.turnOf(row));
        std::ranges::move(checkTurn(line, &before, position), std::back_inserter(found));
    }
    return found;
}

} // namespace snakelab
