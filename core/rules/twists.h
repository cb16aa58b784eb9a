#pragma once

#include "core/base/names.h"

#include <cstdint>
#include <initializer_list>
#include <span>

namespace snakelab {

/// A change to a mode. All of them combine freely.
enum class Twist { Bonus, Walls, SpeedUp, Peaceful, Keys, Poison, Flying, Swap, Statues, Pairs };
/// The names in level files and on the command line.
inline constexpr Names<Twist, 10> twistNames{{"bonus", "walls", "speed-up", "peaceful", "keys",
                                              "poison", "flying", "swap", "statues", "pairs"}};

/// One row of the table of twists. Files, commands and dialogs know a twist only by its row.
struct TwistType {
    std::string_view jsonKey;
    Text title;
    Text description;
};

const TwistType& typeOf(Twist twist);

/// A set of twists.
class Twists {
public:
    constexpr Twists() = default;
    constexpr Twists(std::initializer_list<Twist> twists)
    {
        for (const Twist twist : twists) {
            set(twist, true);
        }
    }

    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool has(Twist twist) const { return (m_bits & bitOf(twist)) != 0; }
    constexpr bool hasAnyOf(Twists others) const { return (m_bits & others.m_bits) != 0; }
    constexpr void set(Twist twist, bool isOn)
    {
        m_bits = isOn ? m_bits | bitOf(twist) : m_bits & ~bitOf(twist);
    }
    /// Returns them in the order of `Twist`.
    std::vector<Twist> list() const;

    bool operator==(const Twists&) const = default;

private:
    static constexpr std::uint32_t bitOf(Twist twist) { return 1U << static_cast<unsigned>(twist); }

    std::uint32_t m_bits = 0;
};

} // namespace snakelab
