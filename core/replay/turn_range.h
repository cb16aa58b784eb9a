#pragma once

#include "core/rules/position.h"

namespace snakelab {

/// A span of turns, both ends included.
struct TurnRange {
    Turn first = 0;
    Turn last = 0;

    bool contains(Turn turn) const { return turn >= first && turn <= last; }
    bool operator==(const TurnRange&) const = default;
};

} // namespace snakelab
