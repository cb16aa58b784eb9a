#include "core/bots/danger.h"

namespace snakelab {

namespace {

bool touches(const Position& position, SnakeId id, const auto& isWanted)
{
    return std::ranges::any_of(directions, [&](Direction direction) {
        return isWanted(cellAhead(position, id, direction));
    });
}

/// Whether the tail of `owner` is sure to leave its cell.
bool tailLeaves(const Position& position, const Rules& rules, SnakeId mover, SnakeId owner)
{
    if (rules.growth != Growth::AtOnce) {
        return true;
    }
    const bool allGrow = rules.growEvery > 0 && (position.turn + 1) % rules.growEvery == 0;
    return !allGrow && (owner == mover || !touches(position, owner, [&](Cell next) {
                            return position.food.contains(next);
                        }));
}

} // namespace

Choices safeMoves(const Position& position, const Rules& rules, SnakeId id)
{
    // This is a quarter of a random game's time, so it is written without branches on the cells.
    const Grid grid = position.grid;
    const Cell head = position.snakes[id].body.head();
    std::array<int, 4> places{};
    std::array<std::uint32_t, 4> allowed{};
    for (std::size_t way = 0; way < 4; ++way) {
        const Cell cell = grid.neighbour(head, directions[way]);
        places[way] = grid.contains(cell) ? grid.indexOf(cell) : -1;
    }
    for (const SnakeId owner : rules.fatalTail ? SnakeIds() : position.snakes.ids()) {
        if (const Snake& snake = position.snakes[owner]; snake.isAlive() &&
                                                         grid.contains(snake.body.tail()) &&
                                                         tailLeaves(position, rules, id, owner)) {
            const int tail = grid.indexOf(snake.body.tail());
            for (std::size_t way = 0; way < 4; ++way) {
                allowed[way] |= places[way] == tail ? 1 : 0;
            }
        }
    }
    Choices choices;
    for (std::size_t way = 0; way < 4; ++way) {
        const bool isFree = position.segments[std::max(places[way], 0)] <= allowed[way];
        choices.addIf((places[way] >= 0) & isFree, directions[way]);
    }
    return choices;
}

bool risksHeadToHead(const Position& position, SnakeId id, Cell cell)
{
    for (const SnakeId rival : position.living().without(id)) {
        if (position.snakes[rival].body.size() >= position.snakes[id].body.size() &&
            touches(position, rival, [cell](Cell next) { return next == cell; })) {
            return true;
        }
    }
    return false;
}

int hazardCost(const Position& position, const Rules& rules, Cell cell)
{
    if (!rules.hasHealth || position.food.contains(cell)) {
        return 0;
    }
    return position.hazards.count(cell) * std::clamp(rules.hazardDamage, -maxHealth, maxHealth);
}

bool exhausts(const Position& position, const Rules& rules, SnakeId id, Cell cell)
{
    return rules.hasHealth && !position.food.contains(cell) &&
           position.snakes[id].health - 1 - hazardCost(position, rules, cell) <= 0;
}

} // namespace snakelab
