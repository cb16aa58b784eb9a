#pragma once

#include <cmath>
#include <cstdlib>

namespace snakelab {

/// How good a position is for one snake: 256 times the logarithm of its odds of winning. The search
/// uses only whole numbers, so it gives the same answer on every machine.
using Score = int;

inline constexpr Score scoreUnit = 256;
/// No evaluation is further from 0 than this.
inline constexpr Score maxEstimate = 12 * scoreUnit;
/// A win in N turns is this less N, and a loss is the negative of that.
inline constexpr Score winScore = 30'000;

/// A move is a blunder if it loses by force within this many turns.
inline constexpr int proofTurnsWithRivals = 14;

/// A snake survives if it is still alive this many turns later, or has won.
inline constexpr int survivalTurns = 25;

/// What the look of a position says about one snake's odds.
struct Estimate {
    Score winning = 0;
    Score surviving = 0;

    bool operator==(const Estimate&) const = default;
};

inline bool isDecisive(Score score)
{
    return std::abs(score) > maxEstimate;
}
inline double chanceOf(Score score)
{
    return 1 / (1 + std::exp(-static_cast<double>(score) / scoreUnit));
}

} // namespace snakelab
