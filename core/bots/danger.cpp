#include "core/bots/danger.h"

namespace snakelab {

namespace {

bool touches(const Position& position, const Snake& snake, const auto& isWanted)
{
    return std::ranges::any_of(position.terrain.neighbours(snake.body.head()), isWanted);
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
bool tailLeaves(const Position& position, const Rules& rules, const Snake& mover,
                const Snake& owner)
{
    if (owner.condition.restTurns > 0 ||
        (rules.twists.has(Twist::Peaceful) && (&owner != &mover || owner.body.size() <= 2))) {
        return false;
    }
    if (rules.growth != Growth::AtOnce) {
        return true;
    }
    const bool allGrow = allGrowOn(position.turn + 1, rules);
    return !allGrow && (&owner == &mover || !touches(position, owner, [&](Cell next) {
        return position.hasMealAt(next);
    }));
}

/// Returns the moves, as bits, that lead to a cell which the tail of `owner` is sure to leave
/// empty.
[[gnu::noinline]] unsigned movesOntoTail(const Position& position, const Rules& rules,
                                         const Snake& mover, const Snake& owner)
{
    const Cell tail = owner.body.tail();
    if (rules.fatalTail || position.segmentsAt(tail) != 1 ||
        !tailLeaves(position, rules, mover, owner)) {
        return 0;
    }
    const Terrain::Neighbours next = position.terrain.neighbours(mover.body.head());
    unsigned moves = 0;
    for (std::size_t move = 0; move < next.size(); ++move) {
        moves |= static_cast<unsigned>(next[move] == tail) << move;
    }
    return moves;
}

} // namespace

Move moveTowards(const Position& position, SnakeId id, Cell cell)
{
    const Snake& snake = position.snakes[id];
    for (const Direction move : directions) {
        if (snake.isAlive() &&
            (cellAhead(position, id, move) == cell || shifted(snake.body.head(), move) == cell) &&
            !turnsBack(position, id, move)) {
            return move;
        }
    }
    return {};
}

Choices safeMoves(const Position& position, const Rules& rules, SnakeId id)
{
    const Snake& snake = position.snakes[id];
    const Cell head = snake.body.head();
    // Random games spend much of their time here, so the four cells are read without branches.
    const Terrain::Exits exits = position.terrain.exitsFrom(head);
    const auto isEmpty = [&](int move) {
        return static_cast<unsigned>(position.segments[exits.placeOf(move)] == 0) << move;
    };
    unsigned safe = isEmpty(0) | isEmpty(1) | isEmpty(2) | isEmpty(3);
    for (const Snake& owner : position.snakes) {
        if (owner.isAlive() && position.terrain.mayTouch(head, owner.body.tail())) [[unlikely]] {
            safe |= movesOntoTail(position, rules, snake, owner);
        }
    }
    return choicesByBits[safe & exits.openMoves];
}

bool risksHeadToHead(const Position& position, SnakeId id, Cell cell)
{
    for (const SnakeId rival : position.living().without(id)) {
        if (position.snakes[rival].body.size() >= position.snakes[id].body.size() &&
            touches(position, position.snakes[rival], [cell](Cell next) { return next == cell; })) {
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
