#include "core/rules/cell_set.h"

#include <algorithm>
#include <bit>

namespace snakelab {

CellSet::CellSet(Grid grid) : m_grid(grid), m_words(wordOf(grid.area() + 63)) {}

CellSet CellSet::whole(Grid grid)
{
    CellSet set(grid);
    std::ranges::fill(set.m_words, ~std::uint64_t{0});
    set.m_words.back() >>= -grid.area() & 63;
    return set;
}

int CellSet::size() const
{
    int count = 0;
    for (const std::uint64_t word : m_words) {
        count += std::popcount(word);
    }
    return count;
}

bool CellSet::isEmpty() const
{
    return std::ranges::all_of(m_words, [](std::uint64_t word) { return word == 0; });
}

void CellSet::eraseAround(Cell cell)
{
    const Grid grid = m_grid;
    for (const Direction direction : directions) {
        // Whether a head is at an edge is hard to predict, so no branch asks.
        const Cell next = shifted(cell, direction);
        const int isOnBoard =
            int{static_cast<unsigned>(next.x) < static_cast<unsigned>(grid.width)} &
            int{static_cast<unsigned>(next.y) < static_cast<unsigned>(grid.height)};
        const int index = isOnBoard * grid.indexOf(next);
        m_words[wordOf(index)] &= ~(static_cast<std::uint64_t>(isOnBoard) << (index & 63));
    }
}

Cell CellSet::nth(int rank) const
{
    std::size_t word = 0;
    for (; std::popcount(m_words[word]) <= rank; ++word) {
        rank -= std::popcount(m_words[word]);
    }
    const std::uint64_t bits = m_words[word];
    // Halving the word takes no branch that depends on the rank.
    int place = 0;
    for (int half = 32; half > 0; half /= 2) {
        const int below = std::popcount(bits >> place & ((std::uint64_t{1} << half) - 1));
        const int isAbove = rank >= below ? 1 : 0;
        rank -= isAbove * below;
        place += isAbove * half;
    }
    return m_grid.cellAt(static_cast<int>(word) * 64 + place);
}

std::vector<Cell> CellSet::cells() const
{
    return without(CellSet(m_grid));
}

std::vector<Cell> CellSet::without(const CellSet& other) const
{
    std::vector<Cell> result;
    for (std::size_t word = 0; word < m_words.size(); ++word) {
        for (auto bits = m_words[word] & ~other.m_words[word]; bits != 0; bits &= bits - 1) {
            result.push_back(m_grid.cellAt(static_cast<int>(word) * 64 + std::countr_zero(bits)));
        }
    }
    return result;
}

std::vector<Cell> CellSet::difference(const CellSet& other) const
{
    std::vector<Cell> cells = without(other);
    std::ranges::copy(other.without(*this), std::back_inserter(cells));
    std::ranges::sort(cells, {}, [this](Cell cell) { return m_grid.indexOf(cell); });
    return cells;
}

CellSet CellSet::united(const CellSet& other) const
{
    CellSet both(m_grid);
    for (std::size_t word = 0; word < m_words.size(); ++word) {
        both.m_words[word] = m_words[word] | other.m_words[word];
    }
    return both;
}

CellSet CellSet::complement() const
{
    CellSet rest = whole(m_grid);
    for (std::size_t word = 0; word < m_words.size(); ++word) {
        rest.m_words[word] &= ~m_words[word];
    }
    return rest;
}

} // namespace snakelab
