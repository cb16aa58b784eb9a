#pragma once

#include <span>

namespace snakelab {

/// A rating by Mark Glickman's Glicko-2 system.
struct Glicko {
    /// A newcomer begins among the easiest puzzles, and climbs fast while the deviation is high.
    double rating = 700;
    double deviation = 350;
    double volatility = 0.06;

    struct Meeting {
        double rating;
        double deviation;
        /// 1 for a win, and 0 for a loss.
        double score;
    };

    /// Returns the rating after a period with these meetings, of which there is at least one.
    Glicko after(std::span<const Meeting> meetings) const;
};

} // namespace snakelab
