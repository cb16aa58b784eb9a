#pragma once

#include "core/review/mistake.h"

namespace snakelab {

/// Writes a position test for a blunder or a costly move into `folder`. It expects the
/// `acceptableMoves`. The file is named after the game, the turn and a hash of the position, and
/// one that is there already is left as it is. Returns whether the mistake gives a test.
Result<bool> saveBlunderTest(const std::string& folder, const Replay& replay,
                             const Mistake& mistake, const std::string& gameName);

} // namespace snakelab
