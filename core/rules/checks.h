#pragma once

#include "core/base/text.h"
#include "core/rules/spawn_delta.h"
#include "core/rules/step.h"

namespace snakelab {

enum class Check {
    FoodInBounds,
    FoodCount,
    FoodOffSnakes,
    SnakeInBounds,
    SnakeContinuous,
    SnakeNoOverlap,
    HealthRange,
    SnakeSet,
    VacantSet,
    SetsDisjoint,
    SetsCover,
    FollowsRules,
    ItemHoldsFood,
    LockHasKey,
    SnakeCondition
};
inline constexpr Names<Check, 15> checkNames{
    {"food-in-bounds", "food-count", "food-off-snakes", "snake-in-bounds", "snake-continuous",
     "snake-no-overlap", "health-range", "snake-set", "vacant-set", "sets-disjoint", "sets-cover",
     "follows-rules", "item-holds-food", "lock-has-key", "snake-condition"}};

/// Returns the checks that are worth listing for a game. The last three concern only twists.
std::vector<Check> checksFor(const Position& position, const Rules& rules);

/// Returns a sentence that is true when the check passes.
Text meaningOf(Check check);

struct Violation {
    Turn turn = 0;
    Check check = Check::FollowsRules;
    std::optional<SnakeId> snake;
    std::vector<Cell> cells;
    Text message;
};

/// The checks that need one position only. They rebuild what they need from the bodies of
/// the living snakes and share nothing with the bookkeeping in `step`.
std::vector<Violation> checkPosition(const Position& position, const Rules& rules);

/// Returns what the map is bound to change in a position that `step` has just left.
using ForcedChanges = std::function<SpawnDelta(const Position&)>;

/// The `follows-rules` check: `after` must be `before` with `moves` played, plus any new food,
/// new items, and any change of hazards.
std::vector<Violation> checkFollows(const Position& before, const Moves& moves,
                                    const Position& after, const Rules& rules,
                                    const ForcedChanges& forced = {});

} // namespace snakelab
