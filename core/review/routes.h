#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// The stretch of a solo race from one meal to the next.
struct Leg {
    /// The apple that it ends with, counted from 1.
    int apple = 0;
    Turn from = 0;
    Turn to = 0;
    /// The turns of a quicker way from the same position to a meal, or none if no such way was
    /// found.
    std::vector<TurnRecord> better;

    int wasted() const { return better.empty() ? 0 : to - from - static_cast<int>(better.size()); }
};

/// Returns whether the game is one snake's race, in which the fewest turns count.
bool isSoloRace(const Replay& replay);

/// Returns the legs of a solo race. `hungry` plays each again by the game's own rules. Its way
/// counts if it eats sooner, and is not then proved to be trapped.
Result<std::vector<Leg>> legsOf(const Replay& replay, const Progress& progress = {});

int wastedTurnsOf(std::span<const Leg> legs);
/// Returns a sentence about a leg that has a better route, or about all legs.
Text describe(const Leg& leg);
Text describe(std::span<const Leg> legs);

} // namespace snakelab
