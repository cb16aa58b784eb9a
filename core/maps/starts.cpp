#include "core/maps/starts.h"

#include "core/maps/food.h"
#include "core/rules/spawn_delta.h"

#include <algorithm>
#include <utility>

namespace snakelab {

namespace {

/// Adds a straight snake, unless it would leave the board or lie on a snake.
bool addStraight(Position& position, Cell head, Direction heading, int length)
{
    Snake snake{.heading = heading};
    CellSet free = position.vacantSet;
    for (Cell cell = head; snake.body.size() < length;
         cell = position.terrain.neighbour(cell, opposite(heading))) {
        if (!free.contains(cell)) {
            return false;
        }
        free.erase(cell);
        snake.body.pushTail(cell);
    }
    position.addSnake(std::move(snake));
    return true;
}

void addCoiled(Position& position, Cell cell, int length)
{
    Snake snake;
    while (snake.body.size() < length) {
        snake.body.pushTail(cell);
    }
    position.addSnake(std::move(snake));
}

std::optional<Problem> placeInRow(Position& position, const Rules& rules, int snakeCount)
{
    if (snakeCount != 1) {
        return Problem{
            Text::tr("This mode has a start for one snake only, not for %1.").arg(snakeCount)};
    }
    if (rules.startLength > rules.grid.width) {
        return Problem{Text::tr("A snake of length %1 is longer than the board, which is %2 wide.")
                           .arg(rules.startLength)
                           .arg(rules.grid.width)};
    }
    if (!rules.grid.contains(rules.startCell)) {
        return Problem{
            Text::tr("The start cell %1 is not on the board.").arg(coordinatesOf(rules.startCell))};
    }
    if (!addStraight(position, rules.startCell, Direction::Right, rules.startLength)) {
        return Problem{
            Text::tr("A snake of length %1 does not fit to the left of the start cell %2.")
                .arg(rules.startLength)
                .arg(coordinatesOf(rules.startCell))};
    }
    if (position.vacantSet.isEmpty()) {
        return Problem{Text::tr("The snake fills the whole board, so it has no room to move.")};
    }
    return std::nullopt;
}

/// Each snake follows one side, so that none starts on a collision course.
std::optional<Problem> placeInPinwheel(Position& position, const Rules& rules, int snakeCount)
{
    if (snakeCount < 2 || snakeCount > maxPinwheelSnakes) {
        return Problem{
            Text::tr("This mode has starts for 2 to 4 snakes, not for %1.").arg(snakeCount)};
    }
    const int margin = std::min(rules.grid.width, rules.grid.height) / 5;
    const int right = rules.grid.width - 1 - margin;
    const int top = rules.grid.height - 1 - margin;
    const int reach = rules.startLength - 1;
    const std::array<std::pair<Cell, Direction>, 4> starts{
        {{{margin + reach, margin}, Direction::Right},
         {{right - reach, top}, Direction::Left},
         {{right, margin + reach}, Direction::Up},
         {{margin, top - reach}, Direction::Down}}};
    for (const auto& [head, heading] : std::span(starts).first(snakeCount)) {
        if (!addStraight(position, head, heading, rules.startLength)) {
            return Problem{Text::tr("%1 snakes of length %2 do not fit on this board.")
                               .arg(snakeCount)
                               .arg(rules.startLength)};
        }
    }
    return std::nullopt;
}

std::array<Cell, 8> cornersAndSides(Grid grid, Generator& generator)
{
    const int middle = grid.centre().x;
    const int outer = grid.width - 2;
    std::array<Cell, 8> cells{{{1, 1},
                               {1, outer},
                               {outer, 1},
                               {outer, outer},
                               {1, middle},
                               {middle, 1},
                               {middle, outer},
                               {outer, middle}}};
    std::span corners = std::span(cells).first<4>();
    std::span sides = std::span(cells).last<4>();
    generator.shuffle(corners);
    generator.shuffle(sides);
    if (generator.tossCoin()) {
        std::ranges::swap_ranges(corners, sides);
    }
    return cells;
}

std::vector<std::vector<Cell>> quadrantsOf(Grid grid)
{
    const int outer = grid.width / 2 / 3;
    const int inner = grid.width / 2 - outer;
    std::vector<std::vector<Cell>> quadrants(4);
    for (const int y : {outer, inner}) {
        for (const int x : {outer, inner}) {
            quadrants[0].emplace_back(x, y);
            quadrants[1].emplace_back(grid.width - 1 - x, y);
            quadrants[2].emplace_back(x, grid.height - 1 - y);
            quadrants[3].emplace_back(grid.width - 1 - x, grid.height - 1 - y);
        }
    }
    return quadrants;
}

std::optional<Problem> placeAtRandom(Position& position, const Rules& rules, int snakeCount,
                                     Generator& generator)
{
    CellSet starts(rules.grid);
    for (int index = 0; index < rules.grid.area(); ++index) {
        const Cell cell = rules.grid.cellAt(index);
        starts.set(cell, (cell.x + cell.y) % 2 == 0 && cell != rules.grid.centre());
    }
    if (starts.size() < snakeCount) {
        return Problem{Text::tr("There are more snakes (%1) than this board has starts (%2).")
                           .arg(snakeCount)
                           .arg(starts.size())};
    }
    for (int i = 0; i < snakeCount; ++i) {
        const Cell cell = generator.pickCell(starts);
        starts.erase(cell);
        addCoiled(position, cell, rules.startLength);
    }
    return std::nullopt;
}

void addFoodAnywhere(Position& position, const Rules& rules, int count, Generator& generator)
{
    if (!rules.hasOfficialGenerator) {
        apply(position, {drawFood(position, rules, count, generator)});
        return;
    }
    // Here alone the official engine picks its food one by one, where otherwise it shuffles.
    for (CellSet free = cellsFreeForFood(position, rules); count > 0 && !free.isEmpty(); --count) {
        position.food.add(generator.pickCell(free));
        free.erase(position.food.cells().back());
    }
}

std::optional<Problem> placeForBattlesnake(Position& position, const Rules& rules, int snakeCount,
                                           Generator& generator)
{
    const Grid grid = rules.grid;
    const bool isSquare = grid.width == grid.height;
    const bool isLargeSquare = isSquare && grid.width >= 7;
    // The official engine has starts for up to 16 snakes.
    const bool hasUsualStarts = isLargeSquare && snakeCount <= 16;
    if (snakeCount > 8 && isSquare && !isLargeSquare) {
        return Problem{Text::tr("There are more snakes (%1) than this board has starts (%2).")
                           .arg(snakeCount)
                           .arg(8)};
    }
    if (isLargeSquare && snakeCount <= 8) {
        placeOn(position, rules, snakeCount, cornersAndSides(grid, generator));
    } else if (hasUsualStarts && grid.width >= 11) {
        placeOn(position, rules, snakeCount,
                dealByQuadrant(quadrantsOf(grid), snakeCount, generator));
    } else if (auto problem = placeAtRandom(position, rules, snakeCount, generator)) {
        return problem;
    }
    if (rules.feeding == Feeding::None) {
        return std::nullopt;
    }
    if (hasUsualStarts) {
        addNearFood(position, generator);
        position.food.add(grid.centre());
    } else {
        addFoodAnywhere(position, rules, snakeCount, generator);
    }
    return std::nullopt;
}

} // namespace

std::optional<Problem> placeSnakes(Position& position, const Rules& rules, int snakeCount,
                                   Generator& generator)
{
    switch (rules.start) {
    case Start::Row: return placeInRow(position, rules, snakeCount);
    case Start::Pinwheel: return placeInPinwheel(position, rules, snakeCount);
    case Start::Drawn:
        return Problem{Text::tr("These rules belong to a level, and have no start without it.")};
    case Start::Battlesnake: break;
    }
    return placeForBattlesnake(position, rules, snakeCount, generator);
}

void placeOn(Position& position, const Rules& rules, int snakeCount, std::span<const Cell> starts)
{
    position.snakes.reserve(static_cast<std::size_t>(snakeCount));
    for (const Cell cell : starts.first(snakeCount)) {
        addCoiled(position, cell, rules.startLength);
    }
}

std::vector<Cell> dealByQuadrant(std::vector<std::vector<Cell>> quadrants, int snakeCount,
                                 Generator& generator)
{
    std::vector<Cell> starts;
    for (int next = generator.below(4); std::ssize(starts) < snakeCount; ++next) {
        std::vector<Cell>& cells = quadrants[next % 4];
        starts.push_back(
            std::exchange(cells[generator.below(static_cast<int>(cells.size()))], cells.back()));
        cells.pop_back();
    }
    return starts;
}

void addNearFood(Position& position, Generator& generator, bool keepsOffHazardsAndSnakes)
{
    const Grid grid = position.grid;
    const Cell centre = grid.centre();
    if (position.snakes.count() > 4 && grid.width < 11) {
        return;
    }
    std::vector<Cell> choices;
    choices.reserve(4);
    for (const Snake& snake : position.snakes) {
        const Cell head = snake.body.head();
        choices.clear();
        for (const auto& [dx, dy] : {std::pair(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
            const Cell cell{head.x + dx, head.y + dy};
            const bool isOutward = dx * (head.x - centre.x) > 0 || dy * (head.y - centre.y) > 0;
            const bool isCorner = (cell.x == 0 || cell.x == grid.width - 1) &&
                                  (cell.y == 0 || cell.y == grid.height - 1);
            const bool isTaken = position.food.contains(cell) ||
                                 (keepsOffHazardsAndSnakes && (position.hazards.contains(cell) ||
                                                               position.segmentsAt(cell) > 0));
            if (isOutward && !isCorner && cell != centre && !isTaken) {
                choices.push_back(cell);
            }
        }
        if (!choices.empty()) {
            position.food.add(generator.pick(choices));
        }
    }
}

} // namespace snakelab
