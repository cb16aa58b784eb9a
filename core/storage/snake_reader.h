#pragma once

#include "core/json/json.h"
#include "core/json/limits.h"
#include "core/replay/replay.h"

namespace snakelab {

Seed readSeed(const Json& json);
/// Reads the key "players" of an object.
PerSnake<Player> readPlayers(const Json& json, const Limits& limits);
bool isSnakeHeader(const Json& json);

/// The game that the first line of a `.snake` file begins.
Replay readSnakeHeader(const Json& json, const Limits& limits);
/// Adds a later line to it.
void readSnakeLine(const Json& json, const Limits& limits, Replay& replay);
/// Call after the last line. It shows the main line.
void finishSnakeFile(Replay& replay);

} // namespace snakelab
