#pragma once

#include "core/json/json.h"
#include "core/json/json_writer.h"
#include "core/rules/items.h"

namespace snakelab {

/// These write a key into an open object, unless there is nothing to say. A cell is `[x,y]`.
void writePairs(JsonWriter& json, std::string_view key, std::span<const Cell> cells);
void writeItems(JsonWriter& json, const Items& items);

/// Reads the same keys from an object.
Items readItems(const Json& json);

} // namespace snakelab
