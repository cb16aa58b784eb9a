#pragma once

#include "core/base/result.h"
#include "core/replay/line.h"
#include "core/rules/checks.h"

namespace snakelab {

/// All twelve checks on one position of a line. `before` is the position of the row before, or null
/// on the first. That one, one after a gap and one that was edited need not follow from anything.
std::vector<Violation> checkTurn(const Line& line, const Position* before,
                                 const Position& position);

/// A lasting fault is found again on every turn, so `verify` stops after this many violations.
inline constexpr std::size_t maxViolations = 100'000;

/// All twelve checks on every turn. Once the violations hold a million cells, later ones keep only
/// their first few. It fails only when it is cancelled.
Result<std::vector<Violation>> verify(const Line& line, const Progress& progress = {});

} // namespace snakelab
