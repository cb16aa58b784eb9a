#pragma once

#include "core/replay/frame.h"

namespace snakelab {

/// The live arena keeps an eliminated snake in every later request, frozen as it died and unmarked.
/// This finds such snakes and takes them out of the frames, as other engines do. The rules still
/// have to explain each death, so it hides no fault.
///
/// With `isFromArena` the requests are known to be the arena's. Other recordings count as such once
/// they show a snake that has crashed and then stays put. `you` is taken to be alive where one
/// board cannot tell which of two snakes ran into the other. Returns whether the frames are the
/// arena's.
bool removeFrozenSnakes(FrameSequence& sequence, Grid grid, bool isFromArena,
                        std::optional<SnakeId> you);

/// Returns whether a snake has starved, left the board or run into itself.
bool hasCrashedAlone(const FrameSnake& snake, Grid grid);

} // namespace snakelab
