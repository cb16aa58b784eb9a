#include "core/engine/engine_bots.h"

#include "core/engine/prover.h"

namespace snakelab {

namespace {

/// Where no rival presses it, a search sees no harm in eating a little later, and so hardly ever
/// eats. On any but the Battlesnake board, `hungry` therefore plans the way to the food.
Move wayToFood(const Situation& situation, HungryBot& hungry)
{
    const Rules& rules = situation.rules;
    const bool isRoomy = rules.grid.wraps || rules.grid.area() > 11 * 11 || rules.goal > 0;
    const bool isNeeded =
        isRoomy && rules.growth != Growth::Constrictor && situation.position.living().size() > 1;
    return isNeeded ? Move(hungry.choose(situation)) : Move();
}

} // namespace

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
    return m_engine.bestMove(position, rules, you, wayToFood(situation, m_hungry)).best;
}

Direction HunterBot::choose(const Situation& situation)
{
    // Across a large board there is nobody to fight yet, and food is further than the search sees.
    constexpr int fightingDistance = 24;
    const auto& [position, rules, you, seed] = situation;
    for (const SnakeId rival : position.living().without(you)) {
        if (position.grid.distance(situation.snake().body.head(),
                                   position.snakes[rival].body.head()) <= fightingDistance) {
            return m_engine.bestMove(position, rules, you, wayToFood(situation, m_hungry)).best;
        }
    }
    return m_hungry.choose(situation);
}

} // namespace snakelab
