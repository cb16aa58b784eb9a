#pragma once

#include "core/base/shared_list.h"

#include <algorithm>
#include <climits>

namespace snakelab {

/// One number for each row of a line, with the extremes of any range at hand, so that a chart of a
/// million turns reads a few thousand values.
class Series {
public:
    /// The value of a row on which there is nothing to tell.
    static constexpr int none = INT_MIN;

    struct Extremes {
        int min = INT_MAX;
        int max = INT_MIN;

        bool isEmpty() const { return min > max; }
        void include(int value)
        {
            if (value != none) {
                include(Extremes{value, value});
            }
        }
        void include(Extremes other)
        {
            min = std::min(min, other.min);
            max = std::max(max, other.max);
        }
        bool operator==(const Extremes&) const = default;
    };

    int at(int row) const { return row >= 0 && row < size() ? m_values[row] : none; }
    bool isEmpty() const { return m_values.isEmpty(); }

    /// Gives the value of a row after all earlier ones. Rows in between have none.
    void append(int row, int value)
    {
        while (size() < row) {
            push(none);
        }
        push(value);
    }

    /// Keeps the values of the first `rows` rows.
    void truncate(int rows)
    {
        rows = std::min(rows, size());
        while (rows > 0 && m_values[rows - 1] == none) {
            --rows;
        }
        m_values.truncate(rows);
        m_blocks.truncate(rows / blockSize);
        m_lastBlock = extremes(rows / blockSize * blockSize, rows - 1);
    }

    /// The first row on which the values differ, or `INT_MAX` if they are all equal.
    int firstDifference(const Series& other) const
    {
        const int end = std::max(size(), other.size());
        int row = m_values.commonPrefix(other.m_values);
        while (row < end && at(row) == other.at(row)) {
            ++row;
        }
        return row < end ? row : INT_MAX;
    }

    /// See `SharedList::shareWith`.
    void shareWith(const Series& other)
    {
        m_values.shareWith(other.m_values);
        m_blocks.shareWith(other.m_blocks);
    }

    /// Returns the extremes of the rows from `first` to `last`, both included.
    Extremes extremes(int first, int last) const
    {
        Extremes result;
        last = std::min(last, size() - 1);
        for (int row = std::max(first, 0); row <= last;) {
            if (row % blockSize == 0 && row + blockSize - 1 <= last) {
                result.include(m_blocks[row / blockSize]);
                row += blockSize;
            } else {
                result.include(m_values[row++]);
            }
        }
        return result;
    }

    bool operator==(const Series&) const = default;

private:
    static constexpr int blockSize = 64;

    int size() const { return m_values.size(); }

    void push(int value)
    {
        m_values.append(value);
        m_lastBlock.include(value);
        if (size() % blockSize == 0) {
            m_blocks.append(std::exchange(m_lastBlock, {}));
        }
    }

    SharedList<int> m_values;
    /// The extremes of each full block of values, and of the values after those.
    SharedList<Extremes> m_blocks;
    Extremes m_lastBlock;
};

} // namespace snakelab
