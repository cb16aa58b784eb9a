#pragma once

#include "core/replay/replay.h"
#include "core/replay/spawner.h"

namespace snakelab {

/// These functions work on the tree of a replay's lines.

const Variation& mainVariationOf(const Replay& replay);
/// Returns the line that the shown one was forked from, or null for the main line.
const Line* parentLineOf(const Replay& replay);
/// Returns the last turn that a variation shares with its parent, or its first turn if it shares
/// none.
Turn branchTurnOf(const Replay& replay, const Variation& variation);
/// Returns the lines as a tree is read: each comes before its children, with its depth from 0.
std::vector<std::pair<const Variation*, int>> treeOf(const Replay& replay);
/// Returns a line that has the shown position of `turn`, and goes on from it with these moves. The
/// shown line comes first. Snakes without a move may do anything.
std::optional<LineId> lineThatPlays(const Replay& replay, Turn turn, const Moves& moves);
/// Returns what gives the shown line its food and hazards when it is played on.
Spawner spawnerOf(const Replay& replay);

/// Shows another line. An id that no line has is ignored.
void switchTo(Replay& replay, LineId id);
/// Adds a copy of the shown line as its child, and shows that.
void fork(Replay& replay, Turn turn);
/// The recorded line is never changed, so an edit of it forks first.
void forkIfRecorded(Replay& replay, Turn turn);
/// Makes the shown line the main one. The former main line becomes its child.
void promote(Replay& replay);
/// The recorded line and the main line cannot be deleted.
bool canDelete(const Variation& variation);
/// Deletes the shown line and shows its parent, which takes over its children.
void deleteShownLine(Replay& replay);

/// Returns "Recorded game", "From turn 37", or the name that the user gave.
Text nameOf(const Variation& variation);

} // namespace snakelab
