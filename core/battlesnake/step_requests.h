#pragma once

#include "core/battlesnake/read_options.h"
#include "core/replay/replay.h"

namespace snakelab {

/// Plays one turn of each request in `text`, which carries `"moves": {id: direction or null}`. No
/// food or hazards are added. Returns a line of JSON for each, with the food and the snakes.
Result<std::string> answerStepRequests(std::string text, const ReadOptions& options = {});

/// Returns whether `text` stops in the middle of a JSON value, so that more lines must follow.
bool endsInsideJson(std::string_view text);

} // namespace snakelab
