#include "core/bots/danger.h"

#include "core/base/inlining.h"

namespace snakelab {

namespace {

using FourNumbers [[gnu::vector_size(16)]] = std::int32_t;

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
    if (rules.fatalTail || owner.condition.restTurns > 0 ||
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

/// Returns the moves to cells that are empty, or hold nothing but a tail that leaves. Random games
/// spend much of their time here, so the four cells are compared at once and without branches.
Choices movesToFreeCells(const Position& position, const Terrain::Exits& exits, const auto& leaves)
{
    const auto next = std::bit_cast<FourNumbers>(exits.neighbours);
    // A comparison of vectors gives −1 where it holds.
    FourNumbers leaving{};
    for (const Snake& owner : position.snakes) {
        if (owner.isAlive() && leaves(owner)) {
            leaving |= next == std::bit_cast<std::int32_t>(owner.body.tail());
        }
    }
    const auto segments = [&](int move) {
        return static_cast<std::int32_t>(position.segments[exits.places[move]]);
    };
    const FourNumbers staying =
        FourNumbers{segments(0), segments(1), segments(2), segments(3)} + leaving;
    FourNumbers bits = (staying < 1) & FourNumbers{1, 2, 4, 8};
    bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
    return choicesByBits[(bits[0] | bits[1]) & exits.openMoves];
}

[[gnu::noinline]] Choices safeMovesInFull(const Position& position, const Rules& rules,
                                          const Snake& snake)
{
    const Terrain::Exits exits = position.terrain.exitsFrom(snake.body.head());
    return movesToFreeCells(position, exits, [&](const Snake& owner) {
        return std::ranges::count(exits.neighbours, owner.body.tail()) > 0 &&
               tailLeaves(position, rules, snake, owner);
    });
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

SNAKELAB_FLATTEN Choices safeMoves(const Position& position, const Rules& rules, SnakeId id)
{
    const Snake& snake = position.snakes[id];
    if (rules.growth == Growth::AtOnce || rules.fatalTail || !isPlain(position, rules) ||
        !position.grid.contains(snake.body.head())) [[unlikely]] {
        return safeMovesInFull(position, rules, snake);
    }
    return movesToFreeCells(position, position.terrain.bareExitsFrom(snake.body.head()),
                            [](const Snake&) { return true; });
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
