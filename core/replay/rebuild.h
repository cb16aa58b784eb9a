#pragma once

#include "core/base/result.h"
#include "core/replay/frame.h"
#include "core/replay/line.h"

namespace snakelab {

/// Works out the turns that lead from frame to frame. Whatever the rules do not explain becomes a
/// correction, so the line shows every frame as recorded. It fails only when it is cancelled.
Result<Line> rebuildLine(const Footage& footage, const Rules& rules, const Progress& progress = {});

/// Of `candidates`, the first that explains the most turns. Once it is cancelled, any of them.
const Rules& bestFit(const Footage& footage, std::span<const Rules> candidates,
                     const Progress& progress = {});

/// The values of hazard damage that the footage suggests, the most frequent first.
std::vector<int> damagesSeen(const Footage& footage);

} // namespace snakelab
