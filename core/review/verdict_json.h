#pragma once

#include "core/engine/verdict.h"
#include "core/json/json_writer.h"
#include "core/replay/replay.h"

namespace snakelab {

/// Writes the keys of a snake's verdict into an open object. Scripts read them, so they may only be
/// added to.
void writeVerdict(JsonWriter& json, const Replay& replay, const Position& position,
                  const Verdict& verdict);

} // namespace snakelab
