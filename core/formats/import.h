#pragma once

#include "core/formats/read.h"
#include "core/formats/recordings.h"

namespace snakelab {

/// Makes a replay of a recording: settles the rules, rebuilds the turns, and notes what it assumed.
Replay import(Recording recording, const ReadOptions& options, const Progress& progress);

/// The one position of a request, as a game.
Replay importRequest(const Json& request, const ReadOptions& options);

} // namespace snakelab
