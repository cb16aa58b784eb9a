#include "core/replay/faults.h"

namespace snakelab {

namespace {

bool misplaceFood(Fault fault, Position& position, const Snake& snake)
{
    if (fault == Fault::FoodOnSnake) {
        position.food.add(snake.body[snake.body.size() / 2]);
    } else if (fault == Fault::FoodInWall) {
        position.food.add(position.terrain.builtCells().nth(0));
    } else if (fault == Fault::FoodOffBoard) {
        position.food.add({position.grid.width, position.grid.centre().y});
    } else if (!position.food.isEmpty()) {
        position.food.add(position.food.cells().front());
    } else if (!position.vacantSet.isEmpty()) {
        apply(position, {std::vector(2, position.vacantSet.nth(position.vacantSet.size() / 2))});
    } else {
        return false;
    }
    return true;
}

/// The nearest free cell that no move leads to, from the neck or from where the head was.
std::optional<Cell> landingFor(const Position& position, const Snake& snake, Cell oldHead)
{
    std::vector<Cell> cells = position.vacantSet.cells();
    std::erase_if(cells, [&](Cell cell) {
        return position.grid.distance(cell, oldHead) < 2 || position.hasMealAt(cell);
    });
    const auto nearest = std::ranges::min_element(cells, {}, [&](Cell cell) {
        return position.grid.distance(cell, shifted(snake.body.head(), snake.heading));
    });
    return nearest == cells.end() ? std::nullopt : std::optional(*nearest);
}

bool misplaceSnake(Fault fault, const Position& position, Snake& snake, Cell oldHead)
{
    std::vector<Cell> cells = snake.body.cells();
    if (fault == Fault::JumpHead) {
        const auto landing = landingFor(position, snake, oldHead);
        if (!landing) {
            return false;
        }
        cells.front() = *landing;
    } else if (fault == Fault::PassThroughWall) {
        while (!position.terrain.isBlocked(cells.front())) {
            cells.pop_back();
            snake.body.pushHead(shifted(snake.body.head(), snake.heading));
            cells.insert(cells.begin(), snake.body.head());
        }
    } else {
        // It doubles back into its neck, and a snake too short for that grows to do it.
        cells.resize(std::max<std::size_t>(cells.size() - 1, 2), oldHead);
        cells.insert(cells.begin(), oldHead);
        snake.heading = opposite(snake.heading);
    }
    snake.body = Body(cells);
    return true;
}

bool strike(Fault fault, const Position& before, Position& position, SnakeId victim)
{
    Snake snake = position.snakes[victim];
    const Body& was = before.snakes[victim].body;
    const bool tailLeft =
        position.grid.contains(was.tail()) && position.segmentsAt(was.tail()) == 0;
    switch (fault) {
    case Fault::SkipHeadIntoSnakeSet: position.snakeSet.erase(snake.body.head()); return true;
    case Fault::SkipHeadOutOfVacantSet: position.vacantSet.insert(snake.body.head()); return true;
    case Fault::SkipTailOutOfSnakeSet: position.snakeSet.insert(was.tail()); return tailLeft;
    case Fault::SkipTailIntoVacantSet: position.vacantSet.erase(was.tail()); return tailLeft;
    case Fault::WallLeftVacant:
        position.vacantSet.insert(position.terrain.builtCells().nth(0));
        return true;
    case Fault::FoodInWall:
    case Fault::FoodOnSnake:
    case Fault::FoodOffBoard:
    case Fault::FoodTwice: return misplaceFood(fault, position, snake);
    case Fault::CorruptHealth: snake.health += maxHealth + 40; break;
    case Fault::JumpHead:
    case Fault::PassThroughWall:
    case Fault::PassThroughBody:
        if (!misplaceSnake(fault, position, snake, was.head())) {
            return false;
        }
    }
    position.replaceSnake(victim, std::move(snake));
    return true;
}

} // namespace

Text describe(Fault fault)
{
    switch (fault) {
    case Fault::SkipHeadIntoSnakeSet: return Text::tr("Skip Adding the Head to the Snake Set");
    case Fault::SkipHeadOutOfVacantSet: return Text::tr("Skip Taking the Head from the Vacant Set");
    case Fault::SkipTailOutOfSnakeSet: return Text::tr("Skip Taking the Tail from the Snake Set");
    case Fault::SkipTailIntoVacantSet: return Text::tr("Skip Adding the Tail to the Vacant Set");
    case Fault::FoodOnSnake: return Text::tr("Put Food on a Snake");
    case Fault::FoodOffBoard: return Text::tr("Put Food off the Board");
    case Fault::FoodTwice: return Text::tr("Put Food Twice on a Cell");
    case Fault::JumpHead: return Text::tr("Jump the Head");
    case Fault::PassThroughWall: return Text::tr("Pass Through a Wall");
    case Fault::PassThroughBody: return Text::tr("Pass Through a Body");
    case Fault::FoodInWall: return Text::tr("Put Food in a Wall");
    case Fault::WallLeftVacant: return Text::tr("Skip Taking a Wall from the Vacant Set");
    case Fault::CorruptHealth: break;
    }
    return Text::tr("Corrupt Health");
}

bool isPossible(Fault fault, const Terrain& terrain, const Rules& rules)
{
    if (fault == Fault::FoodInWall || fault == Fault::WallLeftVacant) {
        return terrain.hasObstacles();
    }
    if (fault == Fault::SkipTailOutOfSnakeSet || fault == Fault::SkipTailIntoVacantSet) {
        return rules.growth != Growth::Constrictor && rules.growEvery != 1;
    }
    return fault != Fault::CorruptHealth || rules.hasHealth;
}

std::optional<TurnRecord> withFault(Fault fault, const Position& before, const Rules& rules,
                                    TurnRecord record, SnakeId victim)
{
    if (record.correction || !isPossible(fault, before.terrain, rules)) {
        return std::nullopt;
    }
    Position position = before;
    play(position, rules, record);
    const SnakeIds living = position.living();
    if (living.isEmpty() ||
        !strike(fault, before, position, living.contains(victim) ? victim : living.front())) {
        return std::nullopt;
    }
    record.correction = {Correction::Reason::Fault, snapshotOf(position)};
    return record;
}

std::optional<Line> withFault(Fault fault, const Line& line, Turn turn, SnakeId victim)
{
    // A tail stays put for a few turns at most, so there is no need to look far.
    constexpr int reach = 100;
    const int start = line.rowOf(turn);
    for (int attempt = 0; attempt < 2 * reach; ++attempt) {
        const int row = attempt < reach ? start + attempt : start - 1 - (attempt - reach);
        if (row < 0 || row + 1 >= line.rowCount()) {
            continue;
        }
        const Position before = line.positionAt(line.turnOf(row));
        if (const auto record =
                withFault(fault, before, line.rules(), line.record(line.turnOf(row + 1)), victim)) {
            Line broken = line.upTo(before.turn);
            broken.append(*record);
            return broken;
        }
    }
    return std::nullopt;
}

} // namespace snakelab
