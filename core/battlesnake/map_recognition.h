#pragma once

#include "core/replay/frame.h"

namespace snakelab {

/// Returns whether the hazards close in as in royale: they only grow, never stack, and always leave
/// a rectangle free.
bool closesIn(const FrameSequence& sequence, Grid grid);

/// Returns whether the hazards are the trails of Snail Mode.
bool showsTrails(const FrameSequence& sequence, Grid grid);

} // namespace snakelab
