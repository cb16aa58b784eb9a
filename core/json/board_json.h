#pragma once

#include "core/json/json.h"
#include "core/json/json_writer.h"
#include "core/rules/bonus.h"
#include "core/rules/terrain.h"

namespace snakelab {

/// These write a key into an open object, unless there is nothing to say. A cell is `[x,y]`.
void writePairs(JsonWriter& json, std::string_view key, std::span<const Cell> cells);
void writeObstacles(JsonWriter& json, const Obstacles& obstacles);
void writeBonus(JsonWriter& json, const std::optional<Bonus>& bonus);

/// These read the same keys from an object.
Obstacles readObstacles(const Json& json);
std::optional<Bonus> readBonus(const Json& json);

} // namespace snakelab
