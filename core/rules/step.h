#pragma once

#include "core/rules/position.h"
#include "core/rules/rules.h"

#include <functional>

namespace snakelab {

/// A snake without a move keeps its heading.
using Move = std::optional<Direction>;
using Moves = SnakeArray<Move>;

/// The parts of a turn, in order. `step` plays all but the last, and then lets the twists act.
enum class Stage { Move, Hunger, Hazards, Food, Eliminations, Spawn };

/// It is called with the position after each stage.
using StageObserver = std::function<void(Stage, const Position&)>;

struct StepResult {
    SnakeIds ate;
};

/// Returns whether there are no twists and no items. Such games are played by the million, so the
/// hottest functions have a copy for them in which all else is left out.
inline bool isPlain(const Position& position, const Rules& rules)
{
    return rules.twists.isEmpty() && position.pickups.isEmpty() && !position.terrain.hasObstacles();
}

/// Plays one turn, in any mode. Food and hazards are not spawned here: see `GameMap`.
/// It takes time in the number of snakes; only a meal, an elimination or a twist may take more.
StepResult step(Position& position, const Rules& rules, const Moves& moves,
                const StageObserver& observer = {});

} // namespace snakelab
