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
/// The same, with all that is known of the reason.
Text describeInFull(const Reply& reply);
/// "ran into another snake".
Text describe(Cause cause);
/// "Amber: the body is broken at (1,2) (3,2)".
Text describe(const Replay& replay, const Violation& violation);
Text describe(Direction direction);
/// "Classic" for "classic". A name that is no mode of ours stays as it is.
Text modeTitle(std::string_view name);
/// "Snail Mode" for "snail_mode". A name that is no map of ours stays as it is.
Text mapTitle(std::string_view name);
/// Returns one line about the mode.
Text describe(Mode mode);
/// Returns one line about the map, or on the standard map about the mode.
Text describe(const Rules& rules);
/// "(3,4): the head of Amber, hazard ×2".
Text describeCell(const Replay& replay, const Position& position, Cell cell);
/// The first few cells, and an ellipsis if there are more.
std::string listOf(std::span<const Cell> cells);

} // namespace snakelab
