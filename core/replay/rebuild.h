#pragma once

#include "core/base/result.h"
#include "core/replay/frame.h"
#include "core/replay/line.h"

namespace snakelab {

/// Works out the turns that lead from frame to frame. Whatever the rules do not explain becomes a
/// correction, so the line shows every frame as recorded. It fails only when it is cancelled.
Result<Line> rebuildLine(const FrameSequence& sequence, const Rules& rules,
                         const Progress& progress = {});

/// Returns the first of the candidates that explain the most turns. After a cancel it may return
/// any of them.
const Rules& bestFit(const FrameSequence& sequence, std::span<const Rules> candidates,
                     const Progress& progress = {});

/// The values of hazard damage that the sequence suggests, the most frequent first.
std::vector<int> damagesSeen(const FrameSequence& sequence);

} // namespace snakelab
