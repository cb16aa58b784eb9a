#pragma once

#include "core/rules/position.h"

namespace snakelab {

/// What a player should see or hear of a turn.
struct TurnEvents {
    /// Those that ate, the bonus included.
    SnakeIds ate;
    SnakeIds caughtBonus;
    SnakeIds wentOut;
    bool hasNewBonus = false;
};

inline TurnEvents eventsBetween(const Position& before, const Position& after)
{
    TurnEvents events{.hasNewBonus = std::ranges::any_of(after.pickups, [](const Item& item) {
                          return item.turnsLeft == item.lifetime;
                      })};
    for (const SnakeId id : before.living()) {
        const Snake& snake = after.snakes[id];
        if (!snake.isAlive()) {
            events.wentOut.insert(id);
        } else if (before.hasMealAt(snake.body.head())) {
            events.ate.insert(id);
            if (!before.food.contains(snake.body.head())) {
                events.caughtBonus.insert(id);
            }
        }
    }
    return events;
}

} // namespace snakelab
