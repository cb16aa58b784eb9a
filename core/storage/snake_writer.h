#pragma once

#include "core/json/json_writer.h"
#include "core/replay/replay.h"

namespace snakelab {

inline constexpr std::string_view snakeFormatName = "snakelab-replay";
/// The newest version that can be read.
inline constexpr int snakeFormatVersion = 2;

/// Returns the oldest version that can hold the game, which is the one that it is written in.
int formatVersionOf(const Replay& replay);

/// The key "players", in an open object.
void writePlayers(JsonWriter& json, const PerSnake<Player>& players);

/// A whole `.snake` file. It holds only the public part of each reply.
std::string snakeFileOf(const Replay& replay);

/// The lines that continue a `.snake` file which ends with `lastWritten`, up to the last turn.
std::string snakeLinesAfter(const Replay& replay, Turn lastWritten);

} // namespace snakelab
