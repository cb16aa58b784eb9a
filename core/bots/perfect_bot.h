#pragma once

#include "core/bots/hungry_bot.h"

namespace snakelab {

/// Follows a cycle through every cell, and cuts across it towards the food while it is short.
///
/// It cannot lose: its body always lies in the cycle's order, since a shortcut never passes the
/// tail, so the next cell of the cycle is free or is the tail. And it always eats, since no
/// shortcut passes the food. Where the board has no such cycle or has walls, or it has company, it
/// plays as `hungry`.
class PerfectBot final : public Bot {
public:
    Direction choose(const Situation& situation) override;

private:
    bool findCycle(const Position& position, const Body& body);
    int stepsBetween(Cell from, Cell to) const;

    HungryBot m_fallback;
    Grid m_grid;
    /// For each cell in row order, its place on the cycle.
    std::vector<int> m_places;
    /// The turn and the head for which the body is known to lie in the cycle's order.
    std::optional<std::pair<Turn, Cell>> m_expected;
};

} // namespace snakelab
