#include "core/rules/turn_events.h"

#include "core/rules/twisted_turn.h"

namespace snakelab {

namespace {

Happening kindOfMeal(const Position& before, Cell cell, const Rules& rules)
{
    using enum Happening;
    if (rules.twists.has(Twist::Pairs) && twinOf(before.food.cells(), cell)) {
        return Jumped;
    }
    if (rules.twists.hasAnyOf({Twist::Swap, Twist::Statues})) {
        return rules.twists.has(Twist::Swap) ? Swapped : Petrified;
    }
    if (const Item* item = before.pickups.at(cell)) {
        return item->feeds() ? CaughtBonus : CaughtFlying;
    }
    return Ate;
}

} // namespace

TurnEvents eventsBetween(const Position& before, const Moves& moves, const Position& after,
                         const Rules& rules)
{
    using enum Happening;
    TurnEvents events{
        .hasNewBonus = std::ranges::any_of(after.pickups.of(ItemKind::Bonus), [](const Item& item) {
            return item.turnsLeft == item.lifetime;
        })};
    for (const SnakeId id : before.living()) {
        const Snake& was = before.snakes[id];
        const Snake& now = after.snakes[id];
        const Cell cell = events.entered[id] =
            before.terrain.neighbour(was.body.head(), moves[id].value_or(was.heading));
        std::optional<Happening>& happening = events.happenings[id];
        if (!now.isAlive()) {
            happening = WentOut;
        } else if (now.body.head() == was.body.head()) {
            happening = was.condition.restTurns == 0 ? std::optional(Bumped) : std::nullopt;
        } else if (before.hasMealAt(cell)) {
            events.ate.insert(id);
            happening = kindOfMeal(before, cell, rules);
        } else if (const Item* item = before.pickups.at(cell)) {
            happening = item->type().effect == ItemType::Effect::Poisons ? Poisoned : Unlocked;
        }
    }
    return events;
}

} // namespace snakelab
