#pragma once

#include <array>
#include <cstdint>

namespace snakelab {

/// The random numbers of the official Battlesnake engine. They are those of Go's `math/rand`, an
/// additive lagged Fibonacci generator.
class OfficialGenerator {
public:
    static constexpr std::size_t wordCount = 607;

    explicit OfficialGenerator(std::int64_t seed);

    /// Returns 63 random bits.
    std::uint64_t next();
    /// Returns a number from 0 to `count` − 1.
    int below(int count);
    /// Does the same in the other way in which Go does it while it shuffles.
    int belowForShuffle(int count);

private:
    std::array<std::uint64_t, wordCount> m_words{};
    std::size_t m_changed = 334;
    std::size_t m_added = 0;
};

} // namespace snakelab
