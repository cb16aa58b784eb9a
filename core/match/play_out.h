#pragma once

#include "core/match/match.h"

namespace snakelab {

/// Plays on from the replay's end, waiting for the seats, until the game is over or has reached
/// `lastTurn`. Then it tells the seats. Returns false if `mayGoOn` stopped it before that.
bool playOut(Replay& replay, Match& match, Turn lastTurn, const std::function<bool()>& mayGoOn,
             const std::function<void()>& afterTurn = {});

/// Returns whether this is an official game that has ended. The survivors of one are asked for one
/// more move, and its end is told as the turn after its last.
bool hasOfficialClosingTurn(const Replay& replay);

} // namespace snakelab
