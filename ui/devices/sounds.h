#pragma once

#include <cstdint>
#include <vector>

namespace snakelab {

enum class Sound {
    Eat,
    BonusAppears,
    Bonus,
    Crash,
    Count,
    Go,
    Win,
    Record,
    Key,
    Poison,
    Flutter,
    Swap,
    Stone,
    Jump,
    Bump
};

inline constexpr int samplesPerSecond = 44'100;

/// Synthesises a sound, in one channel. `loudness` is from 0 to 1.
std::vector<std::int16_t> samplesOf(Sound sound, double loudness);

} // namespace snakelab
