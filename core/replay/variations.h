#pragma once

#include "core/replay/fork_world.h"
#include "core/replay/replay.h"

/// The tree of a replay's lines. One of them is in the replay's own fields, and is the one that
/// every view shows; the others wait in `Replay::others`.
namespace snakelab {

/// Every line, the shown one too: the main line first, and the rest by id.
std::vector<Variation> variationsOf(const Replay& replay);
/// The line that the shown one was forked from; null for the main line.
const Line* parentLineOf(const Replay& replay);
ForkWorld forkWorldOf(const Replay& replay);

void switchTo(Replay& replay, LineId id);
void switchToMain(Replay& replay);
/// Shows a new line that is a copy of the shown one, and its child.
void fork(Replay& replay, Turn turn);
/// The recorded line is never changed, so an edit of it forks first.
void forkIfRecorded(Replay& replay, Turn turn);

/// Makes the shown line the main one. The former main line becomes its child.
void promote(Replay& replay);
/// Not the recorded line, nor the main one.
bool canDelete(const Branch& branch);
/// Deletes the shown line and shows its parent, which takes over its children.
void deleteShownLine(Replay& replay);

/// "Recorded game", "From turn 37", or the name that the user gave.
Text nameOf(const Branch& branch);

} // namespace snakelab
