#pragma once

#include "core/base/shared_list.h"

#include <algorithm>
#include <climits>

namespace snakelab {

/// One number for each row of a line. It is kept in blocks that know their extremes, so a chart of
/// a million turns reads a few thousand values. Most blocks rise or fall evenly, as length, health
/// and hunger do between meals, and those store no values at all.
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

    int at(int row) const;
    bool isEmpty() const { return size() == 0; }
    /// Returns the extremes of the rows from `first` to `last`, both included.
    Extremes extremes(int first, int last) const;

    /// Gives the value of a row after all earlier ones. Rows in between have none.
    void append(int row, int value)
    {
        while (size() < row) {
            push(none);
        }
        push(value);
    }

    /// Keeps the values of the first `rows` rows.
    void truncate(int rows);
    /// See `SharedList::shareWith`.
    void shareWith(const Series& other);

    /// Returns the first row on which the values differ, or `INT_MAX` if they are all equal.
    int firstDifference(const Series& other) const;
    bool operator==(const Series&) const = default;

private:
    static constexpr int blockSize = 64;

    struct Block {
        Extremes extremes;
        /// Whether the values are `first`, `first + step` and so on. If not, they are in
        /// `m_stored`.
        bool isEven = true;
        std::int8_t step = 0;
        int first = 0;
        /// The size of `m_stored` before this block.
        int storedAt = 0;

        bool operator==(const Block&) const = default;
    };

    int size() const { return m_blocks.size() * blockSize + static_cast<int>(m_recent.size()); }

    void push(int value)
    {
        m_recent.push_back(value);
        if (m_recent.size() == blockSize) {
            closeBlock();
        }
    }

    void closeBlock();

    SharedList<Block> m_blocks;
    SharedList<int> m_stored;
    /// The values after the last full block.
    std::vector<int> m_recent;
};

} // namespace snakelab
