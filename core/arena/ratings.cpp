#include "core/arena/ratings.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace snakelab {

namespace {

using Matrix = std::vector<std::vector<double>>;
using HalfPoints = std::vector<std::vector<std::int64_t>>;

/// Strengths are natural logarithms of odds here, and this turns them into Elo.
constexpr double eloPerUnit = 400 / std::numbers::ln10;
constexpr int widestMargin = 999;

/// Inverts a matrix whose rows and columns add up to 0, for vectors that add up to 0 too.
Matrix centredInverseOf(Matrix matrix)
{
    const std::size_t count = matrix.size();
    const auto shift = [&matrix](double by) {
        for (auto& row : matrix) {
            std::ranges::for_each(row, [by](double& entry) { entry += by; });
        }
    };
    // With this shift the matrix is positive definite, so Gauss–Jordan elimination needs no swaps.
    shift(1 / static_cast<double>(count));
    for (std::size_t pivot = 0; pivot < count; ++pivot) {
        const double divisor = std::exchange(matrix[pivot][pivot], 1);
        std::ranges::for_each(matrix[pivot], [divisor](double& entry) { entry /= divisor; });
        for (std::size_t row = 0; row < count; ++row) {
            const double factor = row == pivot ? 0 : std::exchange(matrix[row][pivot], 0);
            for (std::size_t column = 0; column < count; ++column) {
                matrix[row][column] -= factor * matrix[pivot][column];
            }
        }
    }
    shift(-1 / static_cast<double>(count));
    return matrix;
}

/// Finds the strengths by Newton's method with Firth's correction, which keeps a seat without a win
/// finite and takes the bias out of lopsided results. For two seats it adds one drawn meeting.
class StrengthFit {
public:
    explicit StrengthFit(const HalfPoints& halves) : strengths(halves.size()), m_halves(halves)
    {
        for (int round = 0; round < 500 && improve() > 1e-7; ++round) {
        }
    }

    /// Seats that have never met count as having met a tiny bit, so that all are connected.
    double meetings(std::size_t a, std::size_t b) const
    {
        return static_cast<double>(m_halves[a][b] + m_halves[b][a]) / 2 + 1e-6;
    }
    double chance(std::size_t a, std::size_t b) const
    {
        return 1 / (1 + std::exp(strengths[b] - strengths[a]));
    }
    double variance(std::size_t a, std::size_t b) const
    {
        return meetings(a, b) * chance(a, b) * chance(b, a);
    }

    /// Returns the covariances of the seats' points if all meetings were independent.
    Matrix information() const
    {
        Matrix matrix(strengths.size(), std::vector<double>(strengths.size()));
        for (std::size_t a = 0; a < strengths.size(); ++a) {
            for (std::size_t b = 0; b < strengths.size(); ++b) {
                matrix[a][a] += variance(a, b);
                matrix[a][b] -= variance(a, b);
            }
        }
        return matrix;
    }

    std::vector<double> strengths;

private:
    /// Takes one step, and returns its length.
    double improve()
    {
        const Matrix inverse = centredInverseOf(information());
        std::vector<double> surplus(strengths.size());
        for (std::size_t a = 0; a < strengths.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const double leverage =
                    variance(a, b) * (inverse[a][a] + inverse[b][b] - 2 * inverse[a][b]);
                const double won = static_cast<double>(m_halves[a][b] - m_halves[b][a]) / 4;
                const double excess = won - (meetings(a, b) + leverage) * (chance(a, b) - 0.5);
                surplus[a] += excess;
                surplus[b] -= excess;
            }
        }
        std::vector<double> steps;
        double longest = 0;
        for (const auto& row : inverse) {
            steps.push_back(std::inner_product(row.begin(), row.end(), surplus.begin(), 0.0));
            longest = std::max(longest, std::abs(steps.back()));
        }
        // A whole step can overshoot, since the correction itself moves with the strengths.
        for (std::size_t a = 0; a < strengths.size(); ++a) {
            strengths[a] += steps[a] / std::max(2.0, longest);
        }
        return longest;
    }

    const HalfPoints& m_halves;
};

/// Returns whether every seat has taken points from every other, if only by way of further seats.
/// Otherwise some could be any amount stronger than the rest.
bool boundsAllStrengths(const HalfPoints& halves)
{
    for (const bool isTaking : {true, false}) {
        std::vector<std::size_t> reached{0};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (std::size_t seat = 0; seat < halves.size(); ++seat) {
                if ((isTaking ? halves[reached[next]][seat] : halves[seat][reached[next]]) > 0 &&
                    std::ranges::count(reached, seat) == 0) {
                    reached.push_back(seat);
                }
            }
        }
        if (reached.size() < halves.size()) {
            return false;
        }
    }
    return halves.size() > 1;
}

/// The meetings of one snake within a game share their luck. This adds that to the covariances of
/// the points, for places that are drawn in proportion to strength (the Plackett–Luce model).
void addSharedLuck(Matrix& covariances, const StrengthFit& fit)
{
    const std::vector<double>& strengths = fit.strengths;
    for (std::size_t a = 0; a < strengths.size(); ++a) {
        for (std::size_t b = 0; b < strengths.size(); ++b) {
            for (std::size_t c = 0; c < strengths.size(); ++c) {
                if (a == b || a == c || b == c) {
                    continue;
                }
                const double beatsBoth = 1 / (1 + std::exp(strengths[b] - strengths[a]) +
                                              std::exp(strengths[c] - strengths[a]));
                const double shared =
                    std::min({fit.meetings(a, b), fit.meetings(a, c), fit.meetings(b, c)}) *
                    (beatsBoth - fit.chance(a, b) * fit.chance(a, c));
                covariances[a][a] += shared;
                covariances[b][c] += shared;
                covariances[a][c] -= shared;
                covariances[b][a] -= shared;
            }
        }
    }
}

} // namespace

std::vector<int> Ratings::fit() const
{
    const StrengthFit fit(m_halves);
    std::vector<int> ratings;
    for (const double strength : fit.strengths) {
        ratings.push_back(static_cast<int>(std::lround(1500 + eloPerUnit * strength)));
    }
    return ratings;
}

std::vector<int> Ratings::margins(int snakesInGame) const
{
    if (m_halves.empty() || !boundsAllStrengths(m_halves)) {
        return std::vector(m_halves.size(), widestMargin);
    }
    const StrengthFit fit(m_halves);
    Matrix covariances = fit.information();
    const Matrix inverse = centredInverseOf(covariances);
    if (snakesInGame > 2) {
        addSharedLuck(covariances, fit);
    }
    std::vector<int> margins;
    for (const std::vector<double>& weights : inverse) {
        double variance = 0;
        for (std::size_t seat = 0; seat < weights.size(); ++seat) {
            variance += weights[seat] * std::inner_product(weights.begin(), weights.end(),
                                                           covariances[seat].begin(), 0.0);
        }
        const double margin = deviationsFor95 * eloPerUnit * std::sqrt(variance);
        margins.push_back(static_cast<int>(std::lround(std::min<double>(margin, widestMargin))));
    }
    return margins;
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
