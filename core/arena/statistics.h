#pragma once

#include <cstdint>
#include <map>

namespace snakelab {

/// A normal distribution has 95 % of its weight within this many standard deviations.
inline constexpr double deviationsFor95 = 1.959964;

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95 % interval for a rate, which also holds for few games and for rates near 0 or 1.
Interval rateInterval(int successes, int trials);

/// Counts whole numbers, and gives their percentiles by nearest rank.
class Histogram {
public:
    void add(int value) { ++m_counts[value], ++m_total; }
    bool isEmpty() const { return m_total == 0; }
    /// `percent` is 1 to 100.
    int percentile(int percent) const;

    bool operator==(const Histogram&) const = default;

private:
    std::map<int, std::int64_t> m_counts;
    std::int64_t m_total = 0;
};

} // namespace snakelab
