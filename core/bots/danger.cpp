#include "core/bots/danger.h"

namespace snakelab {

namespace {

bool touches(const Position& position, SnakeId id, const auto& isWanted)
{
    return std::ranges::any_of(directions, [&](Direction direction) {
        return isWanted(cellAhead(position, id, direction));
    });
}

/// Whether the one segment on `cell` is a tail that is sure to leave it.
bool tailLeaves(const Position& position, const Rules& rules, SnakeId mover, Cell cell)
{
    const bool allGrow = rules.growEvery > 0 && (position.turn + 1) % rules.growEvery == 0;
    const bool growsAtOnce = rules.growth == Growth::AtOnce;
    if (rules.fatalTail || (allGrow && growsAtOnce)) {
        return false;
    }
    for (const SnakeId owner : position.living()) {
        if (position.snakes[owner].body.tail() == cell) {
            return !growsAtOnce || owner == mover || !touches(position, owner, [&](Cell next) {
                return position.food.contains(next);
            });
        }
    }
    return false;
}

} // namespace

Choices safeMoves(const Position& position, const Rules& rules, SnakeId id)
{
    Choices choices;
    for (const Direction direction : directions) {
        const Cell cell = cellAhead(position, id, direction);
        const std::uint32_t segments = position.segmentsAt(cell);
        if (position.grid.contains(cell) &&
            (segments == 0 || (segments == 1 && tailLeaves(position, rules, id, cell)))) {
            choices.add(direction);
        }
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
