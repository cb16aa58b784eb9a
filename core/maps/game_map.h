#pragma once

#include "core/base/result.h"
#include "core/rules/dice.h"
#include "core/rules/rules.h"
#include "core/rules/spawn_delta.h"

#include <span>

namespace snakelab {

/// The boards and the numbers of snakes that a map can be played with.
struct MapLimits {
    int minSide = 1;
    int maxSide = Grid::maxSide;
    int minSnakes = 1;
    int maxSnakes = snakelab::maxSnakes;
};

/// Decides how a game starts, and which food and hazards come on each turn. A map has no state of
/// its own. What it does is recorded with the turn, so no file depends on it.
class GameMap {
public:
    virtual ~GameMap() = default;

    /// The name that the map has in files and on the command line.
    virtual std::string_view name() const = 0;
    virtual MapLimits limits() const { return {}; }
    /// Changes the values of a mode's rules that this map decides.
    virtual void adjust(Rules& /*rules*/) const {}
    /// Puts snakes, food and hazards on an empty board. Returns the problem if they do not fit,
    /// which must not depend on the dice.
    virtual std::optional<Problem> setUp(Position& position, const Rules& rules, int snakeCount,
                                         Dice& dice) const = 0;
    /// Returns what appears at the end of a turn, in a position that `step` has just left.
    virtual SpawnDelta update(const Position& position, const Rules& rules, Seed seed) const = 0;
};

/// Every map that can be played, the standard one first.
std::span<const GameMap* const> allMaps();
/// Returns null if no map has this name.
const GameMap* findMap(std::string_view name);
/// Returns "standard, empty, …", for a message that lists the choices.
std::string listOfMaps();
/// Returns the map that the rules name. A recording may name one that is not known here, and then
/// the standard map stands in for it.
const GameMap& mapOf(const Rules& rules);
bool isOnStandardMap(const Rules& rules);
/// Returns a mode's rules on another map.
Rules onMap(Rules rules, const GameMap& map);

/// Returns the first position of a game, or why these settings cannot work.
Result<Position> startPosition(const Rules& rules, int snakeCount, Seed seed);

} // namespace snakelab
