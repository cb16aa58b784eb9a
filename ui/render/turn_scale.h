#pragma once

#include "core/replay/turn_range.h"
#include "core/rules/position.h"

#include <cmath>

namespace snakelab {

/// Maps the turns in view to pixels from `left` to `right`.
struct TurnScale {
    TurnRange view;
    double left = 0;
    double right = 1;

    int span() const { return std::max(1, view.last - view.first); }
    double pixelsPerTurn() const { return std::max(right - left, 1.0) / span(); }
    double xOf(Turn turn) const { return left + (turn - view.first) * pixelsPerTurn(); }
    /// The nearest turn in view.
    Turn turnAt(double x) const
    {
        const double turn = std::round(view.first + (x - left) / pixelsPerTurn());
        return static_cast<Turn>(std::clamp<double>(turn, view.first, view.last));
    }

    /// The view with its span times `factor`, the turn at `x` staying put, inside `whole`.
    TurnRange zoomed(double factor, double x, TurnRange whole) const
    {
        constexpr int narrowest = 8;
        const int wanted =
            static_cast<int>(factor < 1 ? std::floor(span() * factor) : std::ceil(span() * factor));
        const int newSpan = std::min(std::max(wanted, narrowest), whole.last - whole.first);
        const double share = std::clamp((x - left) / (right - left), 0.0, 1.0);
        return placed(static_cast<Turn>(std::lround(view.first + share * (span() - newSpan))),
                      newSpan, whole);
    }

    /// The view moved by `turns`, as far as `whole` allows.
    TurnRange panned(int turns, TurnRange whole) const
    {
        return placed(view.first + turns, view.last - view.first, whole);
    }

    bool operator==(const TurnScale&) const = default;

private:
    static TurnRange placed(Turn first, int span, TurnRange whole)
    {
        first = std::max(whole.first, std::min(first, whole.last - span));
        return {first, std::min(first + span, whole.last)};
    }
};

/// The smallest of 1, 2, 5, 10, 20, … that is at least `least`.
inline int roundStep(double least)
{
    for (int power = 1; power < 1'000'000'000; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= least) {
                return digit * power;
            }
        }
    }
    return 1'000'000'000;
}

} // namespace snakelab
