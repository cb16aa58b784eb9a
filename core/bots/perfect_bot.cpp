#include "core/bots/perfect_bot.h"

namespace snakelab {

namespace {

/// Shortcuts leave holes that cost laps later; past this share of the board they no longer pay.
constexpr int shortcutsUntilPercent = 50;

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

int PerfectBot::stepsBetween(Cell from, Cell to) const
{
    const int steps = m_places[m_grid.indexOf(to)] - m_places[m_grid.indexOf(from)];
    return steps < 0 ? steps + m_grid.area() : steps;
}

/// Tries the zigzag turned, mirrored and reversed, for one along which the body already lies.
bool PerfectBot::findCycle(const Position& position, const Body& body)
{
    m_grid = position.grid;
    const std::vector<Cell> cells = body.cells();
    if (std::min(m_grid.width, m_grid.height) < 2 ||
        !std::ranges::all_of(cells, [&](Cell cell) { return m_grid.contains(cell); })) {
        return false;
    }
    m_places.resize(m_grid.area());
    for (int variant = 0; variant < 8; ++variant) {
        const bool isTurned = (variant & 4) != 0;
        if ((isTurned ? m_grid.width : m_grid.height) % 2 != 0) {
            continue;
        }
        for (int index = 0; index < m_grid.area(); ++index) {
            const Cell cell = m_grid.cellAt(index);
            const int x = (variant & 2) != 0 ? m_grid.width - 1 - cell.x : cell.x;
            const int y = (variant & 1) != 0 ? m_grid.height - 1 - cell.y : cell.y;
            m_places[index] = isTurned ? placeOnZigzag(y, x, m_grid.height, m_grid.width)
                                       : placeOnZigzag(x, y, m_grid.width, m_grid.height);
        }
        if (std::ranges::is_sorted(cells, std::greater(),
                                   [&](Cell cell) { return stepsBetween(body.tail(), cell); })) {
            return true;
        }
    }
    return false;
}

Direction PerfectBot::choose(const Situation& situation)
{
    const Position& position = situation.position;
    const Body& body = situation.snake().body;
    const Cell head = body.head();
    const bool isOnCycle =
        std::exchange(m_expected, std::nullopt) == std::pair(position.turn, head);
    if (situation.rules.hasHealth || position.terrain.hasObstacles() ||
        position.living().size() > 1 || (!isOnCycle && !findCycle(position, body))) {
        return m_fallback.choose(situation);
    }

    int reach = 1;
    if (!position.food.isEmpty() && situation.rules.growEvery == 0 &&
        body.size() * 100 < m_grid.area() * shortcutsUntilPercent) {
        // A fatal tail must not be caught up with, so it is given a wide margin.
        const int margin = situation.rules.fatalTail ? body.size() + 4 : 1;
        reach = (body.tail() == head ? m_grid.area() : stepsBetween(head, body.tail())) - margin;
        for (const Cell food : position.food.cells()) {
            reach = m_grid.contains(food) ? std::min(reach, stepsBetween(head, food)) : reach;
        }
    }
    Direction best = situation.snake().heading;
    int bestSteps = 0;
    for (const Direction direction : directions) {
        const Cell cell = position.terrain.neighbour(head, direction);
        const int steps = position.terrain.isBlocked(cell) ? 0 : stepsBetween(head, cell);
        if (steps > bestSteps && steps <= std::max(reach, 1)) {
            best = direction;
            bestSteps = steps;
        }
    }
    m_expected = {position.turn + 1, position.terrain.neighbour(head, best)};
    return best;
}

} // namespace snakelab
