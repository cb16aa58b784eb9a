#include "core/arena/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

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

std::vector<int> Ratings::fit() const
{
    const std::size_t count = m_halves.size();
    std::vector<double> strengths(count, 1);
    for (int round = 0; round < 2000 && count > 1; ++round) {
        for (std::size_t a = 0; a < count; ++a) {
            double won = 0;
            double expected = 0;
            // Each pair is given one drawn meeting, so that a seat without a win stays finite.
            for (std::size_t b = 0; b < count; ++b) {
                if (b != a) {
                    won += static_cast<double>(m_halves[a][b] + 1);
                    expected += static_cast<double>(m_halves[a][b] + m_halves[b][a] + 2) /
                                (strengths[a] + strengths[b]);
                }
            }
            strengths[a] = won / expected;
        }
    }
    double mean = 0;
    for (const double strength : strengths) {
        mean += std::log10(strength) / static_cast<double>(count);
    }
    std::vector<int> ratings;
    for (const double strength : strengths) {
        ratings.push_back(
            static_cast<int>(std::lround(1500 + 400 * (std::log10(strength) - mean))));
    }
    return ratings;
}

std::vector<int> Ratings::margins(int snakesInGame) const
{
    const std::vector<int> ratings = fit();
    const auto count = static_cast<double>(ratings.size());
    // The meetings within one game share their luck. For a random order of n snakes, the variance
    // of a place is (n + 1) / 3 times that of independent meetings.
    const double dependence = (snakesInGame + 1) / 3.0;
    std::vector<int> result;
    for (std::size_t a = 0; a < ratings.size(); ++a) {
        double information = 0;
        for (std::size_t b = 0; b < ratings.size(); ++b) {
            const double chance = 1 / (1 + std::pow(10, (ratings[b] - ratings[a]) / 400.0));
            information +=
                static_cast<double>(m_halves[a][b] + m_halves[b][a]) / 2 * chance * (1 - chance);
        }
        // A rating is a distance from the mean, and a seat is part of that mean itself.
        const double error =
            400 / std::numbers::ln10 * (count - 1) / count * std::sqrt(dependence / information);
        result.push_back(information > 0 ? static_cast<int>(std::lround(
                                               std::min(deviationsFor95 * error, 999.0)))
                                         : 999);
    }
    return result;
}

std::optional<Tier> certainTierOf(int rating, int margin)
{
    return tierOf(rating - margin) == tierOf(rating + margin) ? std::optional(tierOf(rating))
                                                              : std::nullopt;
}

Tier tierOf(int rating)
{
    constexpr std::array floors{1300, 1450, 1550, 1700};
    return static_cast<Tier>(std::ranges::upper_bound(floors, rating) - floors.begin());
}

Text describe(Tier tier)
{
    switch (tier) {
    case Tier::Bronze: return Text::tr("bronze");
    case Tier::Silver: return Text::tr("silver");
    case Tier::Gold: return Text::tr("gold");
    case Tier::Platinum: return Text::tr("platinum");
    case Tier::Elite: break;
    }
    return Text::tr("elite");
}

} // namespace snakelab
