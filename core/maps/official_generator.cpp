#include "core/maps/official_generator.h"

#include "core/maps/map_data.h"

#include <sstream>

namespace snakelab {

OfficialGenerator::OfficialGenerator(std::int64_t seed)
{
    constexpr std::int64_t modulus = 2'147'483'647;
    auto state = static_cast<std::uint64_t>((seed % modulus + modulus) % modulus);
    state = state == 0 ? 89'482'311 : state;
    const auto tick = [&state] { return state = state * 48'271 % modulus; };
    for (int warmUp = 0; warmUp < 20; ++warmUp) {
        tick();
    }
    static const auto constants = [] {
        decltype(m_words) words{};
        std::istringstream text(generatorText);
        for (std::uint64_t& word : words) {
            text >> std::hex >> word;
        }
        return words;
    }();
    for (std::size_t index = 0; index < wordCount; ++index) {
        m_words[index] = constants[index];
        for (const int shift : {40, 20, 0}) {
            m_words[index] ^= tick() << shift;
        }
    }
}

std::uint64_t OfficialGenerator::next()
{
    m_changed = (m_changed + wordCount - 1) % wordCount;
    m_added = (m_added + wordCount - 1) % wordCount;
    return (m_words[m_changed] += m_words[m_added]) & INT64_MAX;
}

int OfficialGenerator::below(int count)
{
    constexpr std::uint64_t range = std::uint64_t{1} << 31;
    const auto divisor = static_cast<std::uint64_t>(count);
    while (true) {
        if (const std::uint64_t value = next() >> 32; value < range - range % divisor) {
            return static_cast<int>(value % divisor);
        }
    }
}

int OfficialGenerator::belowForShuffle(int count)
{
    constexpr std::uint64_t range = std::uint64_t{1} << 32;
    const auto factor = static_cast<std::uint64_t>(count);
    while (true) {
        if (const std::uint64_t product = factor * (next() >> 31);
            product % range >= range % factor) {
            return static_cast<int>(product / range);
        }
    }
}

} // namespace snakelab
