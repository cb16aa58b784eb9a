#include "core/replay/series.h"

namespace snakelab {

int Series::at(int row) const
{
    if (row < 0 || row >= size()) {
        return none;
    }
    const int offset = row % blockSize;
    if (row / blockSize == m_blocks.size()) {
        return m_recent[offset];
    }
    const Block& block = m_blocks[row / blockSize];
    return block.isEven ? block.first + offset * block.step : m_stored[block.storedAt + offset];
}

Series::Extremes Series::extremes(int first, int last) const
{
    Extremes result;
    last = std::min(last, size() - 1);
    for (int row = std::max(first, 0); row <= last;) {
        if (row % blockSize == 0 && row + blockSize - 1 <= last) {
            result.include(m_blocks[row / blockSize].extremes);
            row += blockSize;
        } else {
            result.include(at(row++));
        }
    }
    return result;
}

void Series::closeBlock()
{
    Block block{.step = static_cast<std::int8_t>(std::int64_t{m_recent[1]} - m_recent[0]),
                .first = m_recent[0],
                .storedAt = m_stored.size()};
    std::int64_t expected = block.first;
    for (const int value : m_recent) {
        block.extremes.include(value);
        block.isEven &= value == expected;
        expected += block.step;
    }
    for (int offset = 0; !block.isEven && offset < blockSize; ++offset) {
        m_stored.append(m_recent[offset]);
    }
    m_blocks.append(block);
    m_recent.clear();
}

void Series::truncate(int rows)
{
    rows = std::min(rows, size());
    while (rows > 0 && at(rows - 1) == none) {
        --rows;
    }
    std::vector<int> recent;
    for (int row = rows / blockSize * blockSize; row < rows; ++row) {
        recent.push_back(at(row));
    }
    if (rows / blockSize < m_blocks.size()) {
        m_stored.truncate(m_blocks[rows / blockSize].storedAt);
        m_blocks.truncate(rows / blockSize);
    }
    m_recent = std::move(recent);
}

void Series::shareWith(const Series& other)
{
    m_blocks.shareWith(other.m_blocks);
    m_stored.shareWith(other.m_stored);
}

int Series::firstDifference(const Series& other) const
{
    const int sameStored = m_stored.commonPrefix(other.m_stored);
    const int sameBlocks = std::min(m_blocks.commonPrefix(other.m_blocks),
                                    m_blocks.lowerBound(sameStored + 1, &Block::storedAt) - 1);
    const int end = std::max(size(), other.size());
    int row = std::max(sameBlocks, 0) * blockSize;
    while (row < end && at(row) == other.at(row)) {
        ++row;
    }
    return row < end ? row : INT_MAX;
}

} // namespace snakelab
