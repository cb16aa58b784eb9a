#pragma once

#include "core/engine/search.h"

namespace snakelab {

/// Puts searches and proofs together into a verdict for each living snake. The game must not be
/// over, and the task's `you` does not matter.
Verdicts judgePosition(const SearchTask& task);

} // namespace snakelab
