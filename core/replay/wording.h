#pragma once

#include "core/replay/replay.h"
#include "core/rules/checks.h"

/// What happened in a game, in plain words. The window, pictures and the command line share them.
namespace snakelab {

/// "ran into Teal", or "probably hit the wall".
Text describe(const Replay& replay, const Elimination& elimination);
/// "Amber won", "Draw", "Game over" or "Unfinished".
Text describeEnding(const Replay& replay);
/// "timed out", or "HTTP 500"; empty for a snake that answered.
Text describeFailure(const Reply& reply);
/// "Amber: the body is broken at (1,2) (3,2)".
Text describe(const Replay& replay, const Violation& violation);
Text describe(Direction direction);
/// The first few cells, and an ellipsis if there are more.
std::string listOf(std::span<const Cell> cells);

} // namespace snakelab
