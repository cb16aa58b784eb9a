#include "core/engine/champion.h"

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
    return findBestMove(position, rules, you, m_limits).best;
}

} // namespace snakelab
