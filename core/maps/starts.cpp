#include "core/maps/starts.h"

#include "core/maps/food.h"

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
    position.addSnake({.body = Body(std::vector(length, cell))});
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

void addFoodNear(Position& position, Cell head, Dice& dice)
{
    const Grid grid = position.grid;
    const Cell centre = grid.centre();
    std::vector<Cell> choices;
    for (const int dx : {-1, 1}) {
        for (const int dy : {-1, 1}) {
            const Cell cell{head.x + dx, head.y + dy};
            const bool isOutward = dx * (head.x - centre.x) > 0 || dy * (head.y - centre.y) > 0;
            const bool isCorner = cell.x % (grid.width - 1) == 0 && cell.y % (grid.height - 1) == 0;
            if (isOutward && !isCorner && cell != centre && !position.food.contains(cell)) {
                choices.push_back(cell);
            }
        }
    }
    if (!choices.empty()) {
        position.food.add(choices[dice.below(static_cast<int>(choices.size()))]);
    }
}

void placeOnFixedStarts(Position& position, const Rules& rules, int snakeCount, Dice& dice)
{
    const int middle = rules.grid.centre().x;
    const int outer = rules.grid.width - 2;
    std::array<std::array<Cell, 4>, 2> groups{
        {{{{1, 1}, {1, outer}, {outer, 1}, {outer, outer}}},
         {{{1, middle}, {middle, 1}, {middle, outer}, {outer, middle}}}}};
    dice.shuffle(groups[0]);
    dice.shuffle(groups[1]);
    dice.shuffle(groups);
    for (int i = 0; i < snakeCount; ++i) {
        addCoiled(position, groups[i / 4][i % 4], rules.startLength);
    }
    if (rules.feeding == Feeding::None) {
        return;
    }
    if (snakeCount <= 4 || rules.grid.width >= 11) {
        for (const Snake& snake : position.snakes) {
            addFoodNear(position, snake.body.head(), dice);
        }
    }
    position.food.add(rules.grid.centre());
}

std::optional<Problem> placeAtRandom(Position& position, const Rules& rules, int snakeCount,
                                     Dice& dice)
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
        const Cell cell = starts.nth(dice.below(starts.size()));
        starts.erase(cell);
        addCoiled(position, cell, rules.startLength);
    }
    if (rules.feeding != Feeding::None) {
        apply(position, {drawFood(position, rules, snakeCount, dice)});
    }
    return std::nullopt;
}

} // namespace

std::optional<Problem> placeSnakes(Position& position, const Rules& rules, int snakeCount,
                                   Dice& dice)
{
    switch (rules.start) {
    case Start::Row: return placeInRow(position, rules, snakeCount);
    case Start::Pinwheel: return placeInPinwheel(position, rules, snakeCount);
    case Start::Drawn:
        return Problem{Text::tr("These rules belong to a level, and have no start without it.")};
    case Start::Battlesnake: break;
    }
    if (rules.grid.width != rules.grid.height || rules.grid.width < 7 || snakeCount > 8) {
        return placeAtRandom(position, rules, snakeCount, dice);
    }
    placeOnFixedStarts(position, rules, snakeCount, dice);
    return std::nullopt;
}

} // namespace snakelab
