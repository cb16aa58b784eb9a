#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace snakelab {

enum class Seed : std::uint64_t {};

inline std::string digitsOf(Seed seed)
{
    return std::to_string(static_cast<std::uint64_t>(seed));
}

/// Folds `value` into `hash`, with the SplitMix64 finaliser.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value)
{
    std::uint64_t bits = hash + 0x9E3779B97F4A7C15 * (value + 1);
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// A seed after the first step of hashing, which a game can do once for all its dice.
struct HashedSeed {
    constexpr HashedSeed(Seed seed = {}) : bits(mix(0, static_cast<std::uint64_t>(seed))) {}

    std::uint64_t bits;
};

/// Random numbers that depend only on seed, turn, purpose and snake, so that a seed gives the same
/// game on every machine and after any seek. The standard distributions differ between libraries.
class Dice {
public:
    enum class Purpose { Start, Food, Hazards, Bot, Walls, Bonus, Keys, Poison };

    Dice(HashedSeed seed, int turn, Purpose purpose, int snake = 0)
        : m_key(mix(seed.bits, static_cast<std::uint64_t>(turn) << 16 |
                                   static_cast<std::uint64_t>(purpose) << 8 |
                                   static_cast<std::uint64_t>(snake)))
    {
    }

    /// Returns a number from 0 to `count` − 1. The bias of the remainder is under 2⁻³² for any
    /// `count`.
    int below(int count)
    {
        return static_cast<int>(mix(m_key, m_draws++) % static_cast<std::uint64_t>(count));
    }

    template <typename Range>
    void shuffle(Range& range)
    {
        for (int i = static_cast<int>(std::size(range)); i > 1; --i) {
            std::swap(range[i - 1], range[below(i)]);
        }
    }

private:
    std::uint64_t m_key;
    std::uint64_t m_draws = 0;
};

} // namespace snakelab
