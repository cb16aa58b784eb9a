#pragma once

#include "core/replay/line.h"

namespace snakelab {

/// Mistakes that a Snake program could make, to be made on purpose so that the checks catch them.
enum class Fault {
    SkipHeadIntoSnakeSet,
    SkipHeadOutOfVacantSet,
    SkipTailOutOfSnakeSet,
    SkipTailIntoVacantSet,
    FoodOnSnake,
    FoodOffBoard,
    FoodTwice,
    JumpHead,
    PassThroughWall,
    PassThroughBody,
    CorruptHealth,
    FoodInWall,
    WallLeftVacant,
};
inline constexpr int faultCount = static_cast<int>(Fault::WallLeftVacant) + 1;

Text describe(Fault fault);
/// Returns whether the fault can happen on this terrain under these rules.
bool isPossible(Fault fault, const Terrain& terrain, const Rules& rules);

/// `record`, the turn that follows `before`, gone wrong. It strikes `victim` if that snake lives
/// through the turn, else another. None where the turn gives no occasion, as when no tail moves.
std::optional<TurnRecord> withFault(Fault fault, const Position& before, const Rules& rules,
                                    TurnRecord record, SnakeId victim);

/// `line` cut off with a fault in the first turn after `turn` that gives occasion, or failing that
/// the last one before.
std::optional<Line> withFault(Fault fault, const Line& line, Turn turn, SnakeId victim);

} // namespace snakelab
