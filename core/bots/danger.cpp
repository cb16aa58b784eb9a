#include "core/bots/danger.h"

namespace snakelab {

namespace {

bool touches(const Position& position, SnakeId id, const auto& isWanted)
{
    return std::ranges::any_of(directions, [&](Direction direction) {
        return isWanted(cellAhead(position, id, direction));
    });
}

/// For each set of directions as bits. Put together a byte at a time, the result would stall the
/// processor when it is read whole.
constexpr auto choicesByBits = [] {
    std::array<Choices, 16> all;
    for (std::size_t bits = 0; bits < all.size(); ++bits) {
        for (const Direction direction : directions) {
            if ((bits >> static_cast<int>(direction) & 1) != 0) {
                all[bits].add(direction);
            }
        }
    }
    return all;
}();

struct Around {
    /// `Grid::indexOf` of the neighbours, or -1 for one off the board.
    int up, down, left, right;

    unsigned bitsWhere(const auto& holds) const
    {
        return unsigned{holds(up)} | unsigned{holds(down)} << 1 | unsigned{holds(left)} << 2 |
               unsigned{holds(right)} << 3;
    }
};

Around placesAround(Grid grid, Cell cell)
{
    if (!grid.wraps && grid.contains(cell)) {
        const int at = grid.indexOf(cell);
        const auto unless = [](bool isAtEdge, int place) {
            return place | -static_cast<int>(isAtEdge);
        };
        return {unless(cell.y == grid.height - 1, at + grid.width),
                unless(cell.y == 0, at - grid.width), unless(cell.x == 0, at - 1),
                unless(cell.x == grid.width - 1, at + 1)};
    }
    const auto place = [&](Direction direction) {
        const Cell next = grid.neighbour(cell, direction);
        return grid.contains(next) ? grid.indexOf(next) : -1;
    };
    return {place(Direction::Up), place(Direction::Down), place(Direction::Left),
            place(Direction::Right)};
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
    const Around around = placesAround(grid, position.snakes[id].body.head());
    unsigned safe = around.bitsWhere([&](int place) -> bool {
        return (place >= 0) & (position.segments[std::max(place, 0)] == 0);
    });
    for (const SnakeId owner : rules.fatalTail ? SnakeIds() : position.snakes.ids()) {
        if (const Snake& snake = position.snakes[owner]; snake.isAlive() &&
                                                         grid.contains(snake.body.tail()) &&
                                                         tailLeaves(position, rules, id, owner)) {
            const int tail = grid.indexOf(snake.body.tail());
            const int leaving = position.segments[tail] == 1 ? tail : -2;
            safe |= around.bitsWhere([leaving](int place) { return place == leaving; });
        }
    }
    return choicesByBits[safe];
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
