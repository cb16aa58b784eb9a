#pragma once

#include "core/engine/evaluation.h"

namespace snakelab {

/// Turns the scores that the snakes' own searches have found into chances that add up to 1.
///
/// Each search fears the worst of the rivals, so their chances add up to less. Two snakes halve
/// what is missing. More share it by their evaluation, so that a hopeless one gets little of it.
inline SnakeArray<double> shareChances(SnakeIds living, const SnakeArray<Score>& scores,
                                       Evaluation& evaluation)
{
    SnakeArray<double> chances;
    SnakeArray<double> claims;
    double total = 0;
    double totalClaim = 0;
    for (const SnakeId id : living) {
        total += chances[id] = chanceOf(scores[id]);
        totalClaim += claims[id] = living.size() == 2 ? 1 : chanceOf(evaluation.scoreFor(id));
    }
    for (const SnakeId id : living) {
        chances[id] =
            total > 1 ? chances[id] / total : chances[id] + (1 - total) * claims[id] / totalClaim;
    }
    return chances;
}

} // namespace snakelab
