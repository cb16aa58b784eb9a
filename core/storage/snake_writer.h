#pragma once

#include "core/json/json_writer.h"
#include "core/replay/replay.h"

namespace snakelab {

inline constexpr std::string_view snakeFormatName = "snakelab-replay";
/// The version that is written. All earlier ones are read too.
inline constexpr int snakeFormatVersion = 3;

/// The key "players", in an open object.
void writePlayers(JsonWriter& json, const PerSnake<Player>& players);

/// A whole `.snake` file. It holds only the public part of each reply.
std::string snakeFileOf(const Replay& replay);

/// The lines that continue a `.snake` file which ends with `lastWritten`, up to the last turn.
std::string snakeLinesAfter(const Replay& replay, Turn lastWritten);

} // namespace snakelab
