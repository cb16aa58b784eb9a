#pragma once

#include "core/rules/position.h"

#include <memory>

namespace snakelab {

/// Positions at even steps along a line, from which any other is a short replay away. When they
/// outgrow their budget, every other one is dropped.
class Keyframes {
public:
    static constexpr std::size_t defaultBudget = std::size_t{32} << 20;

    explicit Keyframes(std::size_t byteBudget = defaultBudget) : m_budget(byteBudget) {}

    /// Call this with the position of every row, in order. It keeps those that it needs.
    void offer(int row, const Position& position);
    const Position& atOrBefore(int row) const;
    /// Forgets the positions after `row`.
    void truncateAfter(int row);
    /// Saves memory by using the other's positions wherever they equal these.
    void shareWith(const Keyframes& other);
    std::size_t bytes() const { return m_bytes; }

private:
    std::size_t m_budget;
    std::size_t m_bytes = 0;
    int m_interval = 64;
    /// Shared, so that a copy of a line does not copy them.
    std::vector<std::shared_ptr<const Position>> m_positions;
};

} // namespace snakelab
