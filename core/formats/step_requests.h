#pragma once

#include "core/formats/read.h"

namespace snakelab {

/// Plays each request in `text`, which carries `"moves": {id: direction or null}`, for one turn
/// without the world's part. Returns a line of JSON for each, with the food and the snakes.
Result<std::string> answerStepRequests(std::string text, const ReadOptions& options = {});

/// Whether `text` stops in the middle of a JSON value, so that more lines must follow.
bool endsInsideJson(std::string_view text);

} // namespace snakelab
