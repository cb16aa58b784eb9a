#include "core/replay/keyframes.h"

#include <utility>

namespace snakelab {

namespace {

/// An estimate from above.
std::size_t bytesOf(const Position& position)
{
    std::size_t cells = position.food.cells().size() + position.hazards.cells().size() +
                        sizeof(Item) / sizeof(Cell) * position.terrain.items().size();
    for (const Snake& snake : position.snakes) {
        cells += 2 * static_cast<std::size_t>(snake.body.size()) + 32;
    }
    return sizeof(Position) + cells * sizeof(Cell) + position.segments.size() * 7;
}

} // namespace

void Keyframes::offer(int row, const Position& position)
{
    if (row % m_interval != 0) {
        return;
    }
    m_positions.push_back(std::make_shared<const Position>(position));
    m_bytes += bytesOf(position);
    while (m_bytes > m_budget && m_positions.size() > 2) {
        const auto all = std::exchange(m_positions, {});
        m_bytes = 0;
        m_interval *= 2;
        for (std::size_t i = 0; i < all.size(); i += 2) {
            m_positions.push_back(all[i]);
            m_bytes += bytesOf(*all[i]);
        }
    }
}

const Position& Keyframes::atOrBefore(int row) const
{
    return *m_positions[row / m_interval];
}

void Keyframes::truncateAfter(int row)
{
    while (std::ssize(m_positions) > row / m_interval + 1) {
        m_bytes -= bytesOf(*m_positions.back());
        m_positions.pop_back();
    }
}

void Keyframes::shareWith(const Keyframes& other)
{
    for (int index = 0; index < std::ssize(m_positions); ++index) {
        const int theirs = index * m_interval / other.m_interval;
        if (theirs < std::ssize(other.m_positions) &&
            *m_positions[index] == *other.m_positions[theirs]) {
            m_positions[index] = other.m_positions[theirs];
        }
    }
}

} // namespace snakelab
