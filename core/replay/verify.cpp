#include "core/replay/verify.h"

namespace snakelab {

std::vector<Violation> checkTurn(const Line& line, const Position* before, const Position& position)
{
    std::vector<Violation> found = checkPosition(position, line.rules());
    if (before != nullptr && before->turn + 1 == position.turn) {
        const TurnRecord record = line.record(position.turn);
        if (!record.correction || record.correction->reason != Correction::Reason::Edit) {
            std::ranges::move(checkFollows(*before, record.moves, position, line.rules()),
                              std::back_inserter(found));
        }
    }
    return found;
}

Result<std::vector<Violation>> verify(const Line& line, const Progress& progress)
{
    Position position = line.first();
    Position before = position;
    std::vector<Violation> found = checkTurn(line, nullptr, position);
    std::size_t cells = 0;
    for (int row = 1; row < line.rowCount() && found.size() < maxViolations; ++row) {
        if (!reportProgress(progress, static_cast<double>(row) / line.rowCount())) {
            return Problem::cancelled();
        }
        before = position;
        line.seek(position, line.turnOf(row));
        for (Violation& violation : checkTurn(line, &before, position)) {
            constexpr std::size_t few = 8;
            if (cells += violation.cells.size();
                cells > 1'000'000 && violation.cells.size() > few) {
                violation.cells =
                    std::vector(violation.cells.begin(), violation.cells.begin() + few);
            }
            found.push_back(std::move(violation));
        }
    }
    return found;
}

} // namespace snakelab
