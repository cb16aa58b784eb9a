#include "core/engine/stepped_board.h"

namespace snakelab {

void SteppedBoard::play(const SnakeArray<Direction>& moves)
{
    if (++m_ply == m_positions.size()) {
        m_positions.push_back(m_positions.back());
    } else {
        m_positions[m_ply] = m_positions[m_ply - 1];
    }
    Moves all;
    for (const SnakeId id : living()) {
        all[id] = moves[id];
    }
    step(m_positions[m_ply], m_rules, all);
}

bool SteppedBoard::hasDrawn(SnakeId id, const std::optional<Outcome>& outcome) const
{
    if (!outcome || !outcome->isDraw || m_ply == 0) {
        return false;
    }
    if (living().isEmpty()) {
        return m_positions[m_ply - 1].living().contains(id);
    }
    return living().contains(id) && (outcome->reason != Outcome::Reason::Goal ||
                                     growthOf(position().snakes[id], m_rules) >= m_rules.goal);
}

bool SteppedBoard::mayReachGoal(SnakeId id, int turns) const
{
    const Position& now = position();
    const bool growsAnyway = m_rules.growEvery > 0 || m_rules.growth == Growth::Constrictor;
    const int growth =
        growsAnyway ? turns
                    : std::min(turns, now.food.size() +
                                          static_cast<int>(now.pickups.of(ItemKind::Bonus).size()));
    int lengths = now.terrain.items().size();
    for (const SnakeId each : living()) {
        lengths += now.snakes[each].body.size() + growth;
    }
    return (m_rules.goal > 0 &&
            now.snakes[id].body.size() + growth >= m_rules.startLength + m_rules.goal) ||
           lengths >= now.grid.area();
}

} // namespace snakelab
