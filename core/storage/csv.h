#pragma once

#include "core/battlesnake/export.h"
#include "core/replay/figures.h"

namespace snakelab {

/// The data behind the charts: a row for each turn and snake, up to the turn on which it went out.
/// Each of `extras` is one more column.
void writeCsv(const Replay& replay, const Sink& sink, std::span<const Figures> extras = {});

} // namespace snakelab
