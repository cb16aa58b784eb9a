#pragma once

#include "core/battlesnake/read_options.h"
#include "core/battlesnake/recordings.h"
#include "core/replay/replay.h"

namespace snakelab {

/// Makes a replay of a recording: settles the rules, rebuilds the turns, and notes what it assumed.
Replay import(Recording recording, const ReadOptions& options, const Progress& progress);

/// The one position of a request, as a game.
Replay importRequest(const Json& request, const ReadOptions& options);

/// Returns the note that a recording gets if it may have to be turned over.
Text upsideDownNote();

} // namespace snakelab
