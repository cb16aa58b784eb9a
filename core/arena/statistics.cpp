#include "core/arena/statistics.h"

#include <algorithm>
#include <cmath>

namespace snakelab {

Interval rateInterval(int successes, int trials)
{
    if (trials == 0) {
        return {};
    }
    constexpr double z = deviationsFor95;
    const double n = trials;
    const double rate = successes / n;
    const double centre = rate + z * z / (2 * n);
    const double reach = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n));
    const double scale = 1 + z * z / n;
    return {std::max(0.0, (centre - reach) / scale), std::min(1.0, (centre + reach) / scale)};
}

int Histogram::percentile(int percent) const
{
    std::int64_t rank = (m_total * percent + 99) / 100;
    for (const auto& [value, count] : m_counts) {
        if ((rank -= count) <= 0) {
            return value;
        }
    }
    return 0;
}

} // namespace snakelab
