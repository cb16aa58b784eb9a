#pragma once

#include "core/json/limits.h"
#include "core/replay/replay.h"

namespace snakelab {

/// Returns whether a text looks like a level of GNOME Nibbles or nSnake, or like codes of Google
/// Snake's level editor.
bool isForeignLevel(std::string_view text);

/// Returns the levels of such a text, of which there is at least one. What Snakelab cannot play is
/// left out, with a note. It throws a `ReadError` for a text that is written wrongly.
std::vector<Replay> readForeignLevels(std::string_view text, const Limits& limits);

} // namespace snakelab
