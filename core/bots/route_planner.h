#pragma once

#include "core/bots/route_search.h"

namespace snakelab {

/// Returns a short route to food that keeps the rule of `RingWalk`, or one through all vacant cells
/// if there is no food. It is never empty. If the snake grows on the way, a later move of it may no
/// longer be allowed.
///
/// One search misses the routes that must first go a long way round, or wait for the tail. So the
/// snake is also imagined to run along its own body, on either side, and the search is repeated
/// from points along those two runs.
Route planRoute(const RingWalk& walk, const CellBag& food, RouteSearch& search);

} // namespace snakelab
