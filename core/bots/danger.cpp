#include "core/bots/danger.h"

#include <bit>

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

/// Returns whether the tail of `owner` is sure to leave its cell.
bool tailLeaves(const Position& position, const Rules& rules, SnakeId mover, SnakeId owner)
{
    if (rules.growth != Growth::AtOnce) {
        return true;
    }
    const bool allGrow = rules.growEvery > 0 && (position.turn + 1) % rules.growEvery == 0;
    return !allGrow && (owner == mover || !touches(position, owner, [&](Cell next) {
                            return position.hasMealAt(next);
                        }));
}

} // namespace

Choices safeMoves(const Position& position, const Rules& rules, SnakeId id)
{
    // This is a quarter of a random game's time, so it is written without branches on the cells.
    const Terrain::Neighbours around = position.terrain.neighbours(position.snakes[id].body.head());
    const auto bitsWhere = [&around](const auto& holds) {
        return unsigned{holds(around[0])} | unsigned{holds(around[1])} << 1 |
               unsigned{holds(around[2])} << 2 | unsigned{holds(around[3])} << 3;
    };
    unsigned safe = bitsWhere([&](Cell cell) -> bool {
        const bool isOpen = !position.terrain.isBlocked(cell);
        return isOpen & (position.segments[position.grid.indexOf(cell) & -int{isOpen}] == 0);
    });
    for (const SnakeId owner : rules.fatalTail ? SnakeIds() : position.snakes.ids()) {
        if (const Snake& snake = position.snakes[owner];
            snake.isAlive() && tailLeaves(position, rules, id, owner)) {
            const auto tail = std::bit_cast<std::uint32_t>(snake.body.tail());
            const unsigned onTail =
                bitsWhere([tail](Cell cell) { return std::bit_cast<std::uint32_t>(cell) == tail; });
            safe |= onTail & -unsigned{position.segmentsAt(snake.body.tail()) == 1};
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
    if (!rules.hasHealth || position.hasMealAt(cell)) {
        return 0;
    }
    return position.hazards.count(cell) * std::clamp(rules.hazardDamage, -maxHealth, maxHealth);
}

bool exhausts(const Position& position, const Rules& rules, SnakeId id, Cell cell)
{
    return rules.hasHealth && !position.hasMealAt(cell) &&
           position.snakes[id].health - 1 - hazardCost(position, rules, cell) <= 0;
}

} // namespace snakelab
