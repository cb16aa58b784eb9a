#pragma once

#include "core/battlesnake/recordings.h"

namespace snakelab {

/// Unit tests and hand-made positions reuse the ids of games and snakes. This returns whether a
/// board has only such ids in common with a game, because no play leads from the one to the other.
/// A single fault in a real recording does not count, since the checks have to show it.
bool isUnrelated(const Recording& game, const ParsedFrame& parsed);

} // namespace snakelab
