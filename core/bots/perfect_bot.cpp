#include "core/bots/perfect_bot.h"

#include "core/bots/route_planner.h"
#include "core/bots/zigzag.h"

namespace snakelab {

bool PerfectBot::catchUp(const Position& position, const Body& body)
{
    if (m_layouts.empty() || m_layouts.front().grid() != position.grid) {
        m_walk.reset();
        m_layouts = Rings::layoutsOf(position.grid);
    }
    if (m_walk && position.turn == m_nextTurn &&
        position.grid.cellAt(m_walk->head()) == body.head()) {
        if (body.size() > m_walk->length()) {
            m_walk->grow();
        }
        if (body.size() == m_walk->length()) {
            return true;
        }
    }
    m_ahead.clear();
    return std::ranges::any_of(m_layouts, [&](const Rings& rings) {
        m_walk = RingWalk::of(body, rings);
        return m_walk.has_value();
    });
}

Direction PerfectBot::choose(const Situation& situation)
{
    const Position& position = situation.position;
    // It never has to wait, so a peaceful game is like any other to it.
    const bool isTwisted = situation.rules.twists.hasAnyOf({Twist::Keys, Twist::Flying, Twist::Swap,
                                                            Twist::Statues, Twist::Pairs}) ||
                           !position.pickups.of(ItemKind::Wings).empty();
    if (isTwisted || situation.rules.hasHealth || position.terrain.hasObstacles() ||
        position.living().size() > 1) {
        return m_fallback.choose(situation);
    }

    const Body& body = situation.snake().body;
    if (!catchUp(position, body)) {
        const auto move = moveAlongZigzag(body, position.grid);
        return move ? *move : m_fallback.choose(situation);
    }
    if (m_ahead.empty() || !m_walk->allows(m_ahead.back()) || position.food.cells() != m_food) {
        m_ahead = planRoute(*m_walk, position.food, m_search);
        std::ranges::reverse(m_ahead);
        m_food = position.food.cells();
    }
    m_walk->advance(m_ahead.back());
    m_ahead.pop_back();
    m_nextTurn = position.turn + 1;
    return *position.terrain.directionBetween(body.head(), position.grid.cellAt(m_walk->head()));
}

} // namespace snakelab
