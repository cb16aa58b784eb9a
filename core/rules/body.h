#pragma once

#include "core/rules/grid.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

namespace snakelab {

/// A snake's segments, head first. A ring, so that a move costs the same at any length.
class Body {
public:
    Body() = default;
    explicit Body(std::span<const Cell> cells)
    {
        for (const Cell cell : cells) {
            pushTail(cell);
        }
    }

    int size() const { return static_cast<int>(m_size); }
    bool isEmpty() const { return m_size == 0; }
    Cell operator[](int index) const { return m_ring[slot(static_cast<std::size_t>(index))]; }
    Cell head() const { return m_headCell; }
    Cell tail() const { return m_tailCell; }
    /// Returns whether the last two segments coincide, so that the tail's cell stays taken next
    /// turn.
    bool hasStackedTail() const { return m_size > 1 && tail() == m_ring[slot(m_size - 2)]; }

    void pushHead(Cell cell)
    {
        makeRoom();
        m_head = slot(m_mask);
        m_ring[m_head] = m_headCell = cell;
        m_tailCell = m_ring[slot(m_size++)];
    }

    /// Moves the head to this cell, and returns the cell that the tail has left.
    Cell advance(Cell head)
    {
        const Cell left = tail();
        m_head = slot(m_mask);
        m_ring[m_head] = m_headCell = head;
        m_tailCell = m_ring[slot(m_size - 1)];
        return left;
    }
    void pushTail(Cell cell)
    {
        makeRoom();
        m_ring[slot(m_size++)] = m_tailCell = cell;
        m_headCell = m_ring[m_head];
    }

    std::vector<Cell> cells() const
    {
        std::vector<Cell> result(m_size);
        const std::size_t beforeEnd = std::min(m_size, m_ring.size() - m_head);
        std::copy_n(m_ring.data(), m_size - beforeEnd,
                    std::copy_n(m_ring.data() + m_head, beforeEnd, result.data()));
        return result;
    }

    bool equals(std::span<const Cell> cells) const
    {
        std::size_t index = 0;
        return cells.size() == m_size &&
               std::ranges::all_of(cells, [&](Cell cell) { return cell == m_ring[slot(index++)]; });
    }

    bool operator==(const Body& other) const
    {
        bool isSame = m_size == other.m_size;
        // Both rings are compared in stretches that do not go round their ends.
        for (std::size_t at = 0, count = 0; isSame && at < m_size; at += count) {
            count = std::min(
                {m_size - at, m_ring.size() - slot(at), other.m_ring.size() - other.slot(at)});
            isSame = std::memcmp(&m_ring[slot(at)], &other.m_ring[other.slot(at)],
                                 count * sizeof(Cell)) == 0;
        }
        return isSame;
    }

private:
    std::size_t slot(std::size_t index) const { return (m_head + index) & m_mask; }

    void makeRoom()
    {
        if (m_size == m_ring.size()) {
            std::rotate(m_ring.begin(), m_ring.begin() + static_cast<std::ptrdiff_t>(m_head),
                        m_ring.end());
            m_ring.resize(std::max<std::size_t>(16, m_size * 2));
            m_mask = m_ring.size() - 1;
            m_head = 0;
        }
    }

    /// Its size is a power of two.
    std::vector<Cell> m_ring;
    std::size_t m_mask = 0;
    std::size_t m_head = 0;
    std::size_t m_size = 0;
    /// Copies of the two ends, which every turn reads many times.
    Cell m_headCell;
    Cell m_tailCell;
};

} // namespace snakelab
