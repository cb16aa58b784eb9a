#include "core/puzzles/glicko.h"

#include <cmath>
#include <numbers>

namespace snakelab {

Glicko Glicko::after(std::span<const Meeting> meetings) const
{
    constexpr double scale = 173.7178;
    constexpr double tau = 0.5;
    const double phi = deviation / scale;
    double information = 0;
    double surprise = 0;
    for (const Meeting& meeting : meetings) {
        const double weight =
            1 / std::sqrt(1 + 3 * std::pow(meeting.deviation / scale / std::numbers::pi, 2));
        const double expected = 1 / (1 + std::exp(-weight * (rating - meeting.rating) / scale));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (meeting.score - expected);
    }
    const double variance = 1 / information;
    const double improvement = variance * surprise;

    // The new volatility is the root of this function of its log square, which bisection finds.
    const double before = std::log(volatility * volatility);
    const auto excess = [&](double x) {
        const double spread = phi * phi + variance + std::exp(x);
        return std::exp(x) * (improvement * improvement - spread) / (2 * spread * spread) -
               (x - before) / (tau * tau);
    };
    double low = before - 3;
    double high = before + 3;
    for (int round = 0; round < 40; ++round) {
        (excess((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
    }
    const double newVolatility = std::exp(low / 2);
    const double newPhi =
        1 / std::sqrt(1 / (phi * phi + newVolatility * newVolatility) + information);
    return {rating + scale * newPhi * newPhi * surprise, scale * newPhi, newVolatility};
}

} // namespace snakelab
