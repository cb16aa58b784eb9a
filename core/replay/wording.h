#pragma once

#include "core/replay/replay.h"
#include "core/rules/checks.h"

/// What happened in a game, in plain words. The window, pictures and the command line share them.
namespace snakelab {

/// "ran into Teal", or "probably hit the wall".
Text describe(const Replay& replay, const Elimination& elimination);
/// The same for a snake that is out in a position of the shown line, with the failed answer that
/// sent it there: "timed out and hit the wall".
Text describeDeath(const Replay& replay, const Position& position, SnakeId id);
/// "ended with status 3".
Text describeExit(int status);
/// "Amber won", "Draw", "Game over" or "Unfinished".
Text describeOutcome(const Replay& replay);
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
/// The same for a game of this many snakes, since a duel of more than two is a "Free for All".
Text modeTitle(std::string_view name, int snakes);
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

/// These return "1 turn", "8 apples" and so on.
Text turnsText(int count);
Text applesText(int count);

} // namespace snakelab
