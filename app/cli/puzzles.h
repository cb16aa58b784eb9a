#pragma once

#include "app/cli/command.h"
#include "core/net/ask.h"

namespace snakelab {

/// Puts the shipped puzzles to a snake, and prints its rating on them.
ExitStatus takePuzzleChallenge(const QueryTarget& snake, bool asJson);

} // namespace snakelab
