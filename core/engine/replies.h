#pragma once

#include "core/rules/step.h"

namespace snakelab {

/// Returns `chosen` with the engine's move for each living snake that has none. If a move in a duel
/// is proved to win or to lose, the rival answers as the proof does, so that the game bears the
/// verdict out. The position must pass `validateForBots`.
Moves withEngineReplies(const Position& position, const Rules& rules, Moves chosen);

} // namespace snakelab
