#pragma once

#include "core/battlesnake/export.h"

namespace snakelab {

/// The data behind the charts: a row for each turn and snake, up to the turn on which it went out.
void writeCsv(const Replay& replay, const Sink& sink);

} // namespace snakelab
