#pragma once

#include "core/bots/hungry_bot.h"
#include "core/bots/route_search.h"

namespace snakelab {

/// Fills the board. It cannot lose, because it keeps the rule of `RingWalk`, and it always eats,
/// because `planRoute` always gives a route to the food. It plans once for each meal.
///
/// A body that somebody else has steered may break the rule. If it lies in the order of a zigzag,
/// the bot follows that, which mends it within the body's length. Otherwise it plays as `hungry`
/// until the rule holds. It also plays as `hungry` in company, with health, among walls, and on a
/// board that has no cycle through every cell.
class PerfectBot final : public Bot {
public:
    PerfectBot() = default;
    /// A copy's walk would refer to the original's layouts.
    PerfectBot(const PerfectBot&) = delete;
    PerfectBot& operator=(const PerfectBot&) = delete;

    Direction choose(const Situation& situation) override;

private:
    /// Brings the walk up to this position, and returns whether the body keeps the rule.
    bool catchUp(const Position& position, const Body& body);

    HungryBot m_fallback;
    RouteSearch m_search;
    std::vector<Rings> m_layouts;
    /// The snake as it will be on `m_nextTurn`, unless it grows.
    std::optional<RingWalk> m_walk;
    Turn m_nextTurn = 0;
    /// What is left of the route, with its next cell last, and the food that it was planned for.
    Route m_ahead;
    std::vector<Cell> m_food;
};

} // namespace snakelab
