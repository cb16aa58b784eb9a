#pragma once

#include "core/json/limits.h"
#include "core/replay/replay.h"

namespace snakelab {

/// A level is a game of one position. Its file is a few lines of settings and then a drawing of the
/// board: see the manual's page on levels.

/// The first snake is a person's, and the others are bots'. It has only the food that is drawn.
/// Another game's level is read too.
Result<Replay> readLevel(std::string bytes, const Limits& limits = {});
/// Returns the file for the first position of a game. Snakes that are out are left out.
std::string levelFileOf(const Replay& replay, const std::string& fallbackTitle = "Level");

} // namespace snakelab
