#pragma once

#include "core/rules/grid.h"

#include <cstdint>
#include <vector>

namespace snakelab {

/// A set of cells of one board. Cells off the board are never members.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(Grid grid);
    static CellSet whole(Grid grid);

    /// The members are counted anew each time, so that a change of the set costs less.
    int size() const;
    bool isEmpty() const;
    bool contains(Cell cell) const { return m_grid.contains(cell) && has(m_grid.indexOf(cell)); }

    void set(Cell cell, bool member)
    {
        if (m_grid.contains(cell)) {
            setAt(m_grid.indexOf(cell), member);
        }
    }
    void insert(Cell cell) { set(cell, true); }
    /// Inserts a cell of the board. Returns false if it was a member already.
    bool insertNew(Cell cell)
    {
        const int index = m_grid.indexOf(cell);
        if (has(index)) {
            return false;
        }
        m_words[wordOf(index)] |= std::uint64_t{1} << (index & 63);
        return true;
    }
    void erase(Cell cell) { set(cell, false); }

    /// Works like `set`, for a cell that is given by `Grid::indexOf`.
    void setAt(int index, bool member)
    {
        std::uint64_t& word = m_words[wordOf(index)];
        const std::uint64_t bit = std::uint64_t{1} << (index & 63);
        word = member ? word | bit : word & ~bit;
    }

    /// Erases the four cells beside this one, but none across an edge.
    void eraseAround(Cell cell);

    /// The member with `rank` members before it in row order. `rank` is less than `size()`.
    Cell nth(int rank) const;
    /// The members in row order.
    std::vector<Cell> cells() const;
    /// The members that are not in `other`, a set of the same board, in row order.
    std::vector<Cell> without(const CellSet& other) const;

    /// The cells that are in exactly one of the two sets, in row order.
    std::vector<Cell> difference(const CellSet& other) const;
    /// The cells that are in either of two sets of the same board.
    CellSet united(const CellSet& other) const;
    /// The cells of the board that are not members.
    CellSet complement() const;

    bool operator==(const CellSet&) const = default;

private:
    static std::size_t wordOf(int index) { return static_cast<unsigned>(index) / 64; }
    bool has(int index) const { return (m_words[wordOf(index)] >> (index & 63) & 1) != 0; }

    Grid m_grid{0, 0};
    std::vector<std::uint64_t> m_words;
};

} // namespace snakelab
