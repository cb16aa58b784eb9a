#pragma once

#include "core/rules/body.h"

namespace snakelab {

/// Returns the next move on a cycle that runs to and fro across the whole board, if the body lies
/// in the order of such a cycle, with or without gaps. The cell ahead is then vacant or is the
/// tail.
std::optional<Direction> moveAlongZigzag(const Body& body, Grid grid);

} // namespace snakelab
