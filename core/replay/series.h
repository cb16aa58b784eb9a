#pragma once

#include <algorithm>
#include <climits>
#include <vector>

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
    bool isEmpty() const { return m_values.empty(); }

    /// Gives the value of a row after all earlier ones. Rows in between have none.
    void append(int row, int value)
    {
        if (row != size()) {
            m_values.resize(row, none);
        }
        m_values.push_back(value);
        m_blocks.resize(row / blockSize + 1);
        m_blocks.back().include(value);
    }

    /// Over the rows from `first` to `last`, both included.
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

    int size() const { return static_cast<int>(m_values.size()); }

    std::vector<int> m_values;
    std::vector<Extremes> m_blocks;
};

} // namespace snakelab
