#include "core/engine/replies.h"

#include "core/engine/engine_bots.h"
#include "core/engine/prover.h"

namespace snakelab {

Moves withEngineReplies(const Position& position, const Rules& rules, Moves chosen)
{
    const SnakeIds living = position.living();
    // All rivals together think for as long as `champion` does for one move.
    const SearchLimits limits{.nodes = 1 + usualNodes(position) / std::max(1, living.size() - 1)};
    for (const SnakeId id : living) {
        if (chosen[id]) {
            continue;
        }
        if (const SnakeId other = living.without(id).front(); living.size() == 2 && chosen[other]) {
            const auto proof = Prover(position, rules, other, usualProofTurns(position, rules))
                                   .prove(*chosen[other]);
            chosen[id] = proof && !proof->line.empty() ? proof->line.front()[id] : Move();
        }
        if (!chosen[id]) {
            chosen[id] = ChampionBot(limits).choose({position, rules, id, {}});
        }
    }
    return chosen;
}

} // namespace snakelab
