#include "core/engine/engine_bots.h"

#include "core/engine/prover.h"

namespace snakelab {

Direction ChampionBot::choose(const Situation& situation)
{
    const auto& [position, rules, you, seed] = situation;
    if (position.living().size() == 1) {
        // Alone, a long plan counts for more than a search, which only has to catch its mistakes.
        const Direction planned =
            rules.hasHealth ? m_careful.choose(situation) : m_perfect.choose(situation);
        if (Prover(position, rules, you, 10).loses(planned) != true) {
            return planned;
        }
    }
    return m_engine.bestMove(position, rules, you).best;
}

Direction HunterBot::choose(const Situation& situation)
{
    // Across a large board there is nobody to fight yet, and food is further than the search sees.
    constexpr int fightingDistance = 24;
    const auto& [position, rules, you, seed] = situation;
    for (const SnakeId rival : position.living().without(you)) {
        if (position.grid.distance(situation.snake().body.head(),
                                   position.snakes[rival].body.head()) <= fightingDistance) {
            return m_engine.bestMove(position, rules, you).best;
        }
    }
    return m_alone.choose(situation);
}

} // namespace snakelab
