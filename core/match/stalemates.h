#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// Returns whether a level has gone on without a meal for longer than any way to an apple takes.
bool isLevelStuck(const Replay& replay);

/// Returns whether all people are out of a round that bots are still playing for a point.
bool awaitsBots(const Replay& replay);
/// Bots may circle each other for ever. If `next`, the position after the replay's last, comes long
/// after the last person went out, this gives the round to the longest snake.
std::optional<Outcome> calledOutcome(const Replay& replay, const Position& next);

} // namespace snakelab
