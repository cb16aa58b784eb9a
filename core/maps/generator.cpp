#include "core/maps/generator.h"

#include <algorithm>

namespace snakelab {

namespace {

/// The official engine lists cells up each column, from the left.
std::vector<Cell> inBoardOrder(const CellSet& set)
{
    std::vector<Cell> cells = set.cells();
    std::ranges::sort(cells);
    return cells;
}

} // namespace

Cell Generator::pickCell(const CellSet& cells)
{
    return m_official ? pick(inBoardOrder(cells)) : cells.nth(below(cells.size()));
}

std::vector<Cell> Generator::pickCells(CellSet cells, int count)
{
    std::vector<Cell> picked;
    if (m_official) {
        picked = inBoardOrder(cells);
        shuffle(picked);
        picked.resize(std::clamp(count, 0, cells.size()));
        return picked;
    }
    for (; count > 0 && !cells.isEmpty(); --count) {
        picked.push_back(pickCell(cells));
        cells.erase(picked.back());
    }
    return picked;
}

[[gnu::noinline]] Generator RandomSource::officialGenerator(int number) const
{
    return Generator(OfficialGenerator(static_cast<std::int64_t>(
        static_cast<std::uint64_t>(m_seed) + static_cast<std::uint64_t>(number))));
}

const std::vector<Cell>& RandomSource::shuffleSpots(const std::vector<Cell>& spots, int number)
{
    if (!m_isOfficial || m_spots.empty()) {
        m_spots = spots;
    }
    generator(number, Dice::Purpose::Food).shuffle(m_spots);
    return m_spots;
}

} // namespace snakelab
