#pragma once

#include "core/formats/read.h"
#include "core/formats/recordings.h"

namespace snakelab {

/// Makes a replay of a recording: settles the rules, rebuilds the turns, and notes what it assumed.
Replay import(Recording recording, const ReadOptions& options, const Progress& progress);

} // namespace snakelab
