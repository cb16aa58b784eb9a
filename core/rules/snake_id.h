#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace snakelab {

/// A snake's place in its game. It keeps it when it is out.
enum class SnakeId : std::uint8_t {};
inline constexpr int maxSnakes = 32;

constexpr SnakeId snakeId(std::integral auto index)
{
    return static_cast<SnakeId>(index);
}

constexpr int indexOf(SnakeId id)
{
    return static_cast<int>(id);
}

/// Some of a game's snakes. It iterates in the order of their ids.
class SnakeIds {
public:
    struct Iterator {
        std::uint32_t bits;
        SnakeId operator*() const { return snakeId(std::countr_zero(bits)); }
        void operator++() { bits &= bits - 1; }
        bool operator==(const Iterator&) const = default;
    };

    static SnakeIds firstOf(int count)
    {
        SnakeIds ids;
        ids.m_bits = static_cast<std::uint32_t>((std::uint64_t{1} << count) - 1);
        return ids;
    }

    static SnakeIds only(SnakeId id)
    {
        SnakeIds ids;
        ids.insert(id);
        return ids;
    }

    /// Returns the snakes whose values in the list pass a test.
    static SnakeIds where(const auto& values, const auto& passes)
    {
        SnakeIds ids;
        for (auto value = values.rbegin(); value != values.rend(); ++value) {
            ids.m_bits = 2 * ids.m_bits + std::uint32_t{passes(*value)};
        }
        return ids;
    }

    bool contains(SnakeId id) const { return (m_bits & bit(id)) != 0; }
    bool isEmpty() const { return m_bits == 0; }
    int size() const { return std::popcount(m_bits); }
    SnakeId front() const { return *begin(); }
    void insert(SnakeId id) { m_bits |= bit(id); }
    void insertIf(SnakeId id, bool condition) { m_bits |= std::uint32_t{condition} << indexOf(id); }
    void erase(SnakeId id) { m_bits &= ~bit(id); }
    SnakeIds without(SnakeId id) const
    {
        SnakeIds rest = *this;
        rest.erase(id);
        return rest;
    }

    Iterator begin() const { return {m_bits}; }
    Iterator end() const { return {0}; }
    bool operator==(const SnakeIds&) const = default;

private:
    static std::uint32_t bit(SnakeId id) { return std::uint32_t{1} << indexOf(id); }

    std::uint32_t m_bits = 0;
};

/// One value for each snake of a game.
template <typename Value>
class PerSnake : public std::vector<Value> {
    using Base = std::vector<Value>;

public:
    using Base::Base;
    Value& operator[](SnakeId id) { return Base::operator[](static_cast<std::size_t>(id)); }
    const Value& operator[](SnakeId id) const
    {
        return Base::operator[](static_cast<std::size_t>(id));
    }
    int count() const { return static_cast<int>(Base::size()); }
    SnakeIds ids() const { return SnakeIds::firstOf(count()); }
};

/// One value for every snake there can be, with no allocation.
template <typename Value>
struct SnakeArray {
    std::array<Value, maxSnakes> values{};

    Value& operator[](SnakeId id) { return values[static_cast<std::size_t>(id)]; }
    const Value& operator[](SnakeId id) const { return values[static_cast<std::size_t>(id)]; }
    bool operator==(const SnakeArray&) const = default;
};

} // namespace snakelab
