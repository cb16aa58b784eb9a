#pragma once

#include "core/arena/statistics.h"
#include "core/base/names.h"

#include <vector>

namespace snakelab {

/// Returns two for a win, one for a draw and none for a loss.
inline int halfPointsFor(std::strong_ordering order)
{
    return (order >= 0 ? 1 : 0) + (order > 0 ? 1 : 0);
}

/// Ratings on the Elo scale, fitted to all meetings at once (Bradley and Terry's model). Their mean
/// is 1500, so they compare the seats of one arena and nothing else.
class Ratings {
public:
    explicit Ratings(std::size_t seats = 0) : m_halves(seats, std::vector<std::int64_t>(seats)) {}

    /// One meeting, which `a` won, lost or drew as `order` says.
    void add(std::size_t a, std::size_t b, std::strong_ordering order)
    {
        const int halves = halfPointsFor(order);
        m_halves[a][b] += halves;
        m_halves[b][a] += 2 - halves;
    }
    std::vector<int> fit() const;
    /// Returns half the width of each fitted rating's 95 % interval, for games of this many snakes.
    /// It is 999 if the games set no bound, as when a seat has won them all.
    std::vector<int> margins(int snakesInGame) const;

    /// The half points that `a` has taken from `b`.
    std::int64_t halfPoints(std::size_t a, std::size_t b) const { return m_halves[a][b]; }

    bool operator==(const Ratings&) const = default;

private:
    /// The half points that each seat has taken from each other one.
    std::vector<std::vector<std::int64_t>> m_halves;
};

enum class Tier { Bronze, Silver, Gold, Platinum, Elite };
inline constexpr Names<Tier, 5> tierNames{{"bronze", "silver", "gold", "platinum", "elite"}};

Tier tierOf(int rating);
/// Returns the tier only if the whole interval lies in it.
std::optional<Tier> certainTierOf(int rating, int margin);
Text describe(Tier tier);

} // namespace snakelab
