#pragma once

#include "core/json/json.h"
#include "core/json/json_writer.h"
#include "core/json/limits.h"
#include "core/rules/rules.h"

namespace snakelab {

/// Every value of the rules as one JSON object, as `.snake` files hold it.
void writeRules(JsonWriter& json, const Rules& rules);
Rules readRules(const Json& json, const Limits& limits);

} // namespace snakelab
