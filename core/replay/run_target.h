#pragma once

#include "core/base/result.h"
#include "core/replay/line.h"

namespace snakelab {

/// What the debugger's Run Until waits for.
struct RunTarget {
    enum class Kind { Turn, Meal, Elimination, HealthUnder, FailedCheck };

    Kind kind = Kind::Turn;
    /// The turn, or the health.
    int value = 0;

    /// Returns whether the step of `line` from `before` to `position` reaches it.
    bool isReached(const Line& line, const Position& before, const Position& position) const;
};

/// The first turn after `from` that reaches the target, if the line has one. It fails only when it
/// is cancelled.
Result<std::optional<Turn>> findTarget(const Line& line, Turn from, RunTarget target,
                                       const Progress& progress = {});

/// The turn before the nearest elimination for which that is earlier, or later, than `turn`.
std::optional<Turn> beforePreviousElimination(const Line& line, Turn turn);
std::optional<Turn> beforeNextElimination(const Line& line, Turn turn);

} // namespace snakelab
