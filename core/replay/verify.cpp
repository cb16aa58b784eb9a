#include "core/replay/verify.h"

#include "core/base/tasks.h"
#include "core/maps/game_map.h"

namespace snakelab {

namespace {

/// A level may be drawn with more apples than its rules keep on the board. Those are not replaced.
bool hasDrawnSurplus(const Line& line, const Position& position)
{
    // One that flies has left the cell that it was drawn on.
    const auto isDrawn = [&](Cell cell) {
        return line.first().food.contains(cell) ||
               (position.pickups.at(cell) != nullptr &&
                position.food.size() <= line.first().food.size());
    };
    return line.rules().start == Start::Drawn && position.food.size() > leastFoodOf(line.rules()) &&
           std::ranges::all_of(position.food.cells(), isDrawn);
}

Rules withAnyFoodCount(Rules rules)
{
    rules.feeding = Feeding::None;
    return rules;
}

} // namespace

std::vector<Violation> checkTurn(const Line& line, const Position* before, const Position& position)
{
    std::vector<Violation> found = hasDrawnSurplus(line, position)
                                       ? checkPosition(position, withAnyFoodCount(line.rules()))
                                       : checkPosition(position, line.rules());
    if (before != nullptr && before->turn + 1 == position.turn) {
        const TurnRecord record = line.record(position.turn);
        if (!record.correction || record.correction->reason != Correction::Reason::Edit) {
            std::ranges::move(checkFollows(*before, record.moves, position, line.rules(),
                                           [&](const Position& stepped) {
                                               return mapOf(line.rules()).forcedChanges(stepped);
                                           }),
                              std::back_inserter(found));
        }
    }
    return found;
}

namespace {

/// Collects violations within the limits that `verify` states.
class Findings {
public:
    /// It fills up only between two turns.
    bool isFullBefore(Turn turn) const
    {
        return found.size() >= maxViolations && found.back().turn < turn;
    }

    void add(std::vector<Violation> violations)
    {
        constexpr std::size_t few = 8;
        for (Violation& violation : violations) {
            if (isFullBefore(violation.turn)) {
                return;
            }
            if (m_cells += violation.cells.size();
                m_cells > 1'000'000 && violation.cells.size() > few) {
                violation.cells =
                    std::vector(violation.cells.begin(), violation.cells.begin() + few);
            }
            found.push_back(std::move(violation));
        }
    }

    std::vector<Violation> found;

private:
    std::size_t m_cells = 0;
};

/// Checks the rows from `first`, which is at least 1, up to but not including `end`.
std::vector<Violation> checkRows(const Line& line, int first, int end)
{
    Findings findings;
    Position position = line.positionAt(line.turnOf(first - 1));
    Position before = position;
    for (int row = first;
         row < std::min(end, line.rowCount()) && !findings.isFullBefore(line.turnOf(row)); ++row) {
        line.seek(before, position.turn);
        line.seek(position, line.turnOf(row));
        findings.add(checkTurn(line, &before, position));
    }
    return std::move(findings.found);
}

} // namespace

Result<std::vector<Violation>> verify(const Line& line, const Progress& progress)
{
    // Each core takes a stretch of rows that is short enough for a cancel to be noticed at once.
    const int stretch = std::clamp(20'000'000 / line.rules().grid.area(), 256, 8192);

    Findings findings;
    findings.add(checkTurn(line, nullptr, line.first()));
    for (int row = 1; row < line.rowCount() && !findings.isFullBefore(line.turnOf(row));) {
        if (!reportProgress(progress, static_cast<double>(row) / line.rowCount())) {
            return Problem::cancelled();
        }
        std::vector<std::vector<Violation>> parts(
            std::min(coreCount(), (line.rowCount() - row - 1) / stretch + 1));
        forEachInParallel(static_cast<int>(parts.size()), [&](int part) {
            parts[part] = checkRows(line, row + part * stretch, row + (part + 1) * stretch);
        });
        for (std::vector<Violation>& part : parts) {
            findings.add(std::move(part));
            row += stretch;
        }
    }
    return std::move(findings.found);
}

} // namespace snakelab
