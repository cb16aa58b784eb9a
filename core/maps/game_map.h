#pragma once

#include "core/base/result.h"
#include "core/maps/generator.h"
#include "core/rules/spawn_delta.h"

#include <span>

namespace snakelab {

/// The boards and the numbers of snakes that a map can be played with.
struct MapLimits {
    /// The boards that the map is made for.
    std::vector<Grid> sizes;
    /// Other boards work too if both their sides are at least this long. It is not set if none do.
    std::optional<int> minSide = 1;
    int maxSnakes = 16;
    /// The official engine advertises fewer snakes than it takes on some maps.
    int advertisedSnakes = maxSnakes;

    bool allows(Grid grid) const;
    /// Returns the board of a mode if that is allowed, and otherwise the map's own.
    Grid usualBoard(Grid ofMode) const { return allows(ofMode) ? ofMode : sizes.front(); }
    /// Returns "7x7 11x11", with this sign between the sides.
    std::string listOfSizes(std::string_view times) const;
};

/// Returns the square boards with these sides.
std::vector<Grid> squares(std::initializer_list<int> sides);

/// What decides how a map's hazards change.
enum class HazardRule {
    /// They never change, except by closing in.
    Fixed,
    /// They change on set turns, and chance may have a say in how.
    Timetable,
    /// The snakes leave them behind: see `trails.h`.
    Trails,
    /// Each meal brings new ones, and puts the snake back at the start.
    Mazes,
};

struct MapInfo {
    /// The name that the map has in files and on the command line.
    std::string_view name;
    Text title;
    Text description;
    MapLimits limits{squares({7, 9, 11, 13, 15, 17, 19, 21, 23, 25})};
    HazardRule hazardRule = HazardRule::Fixed;
    /// The damage and the edges that suit the map. Only the window suggests them.
    int usualDamage = Rules().hazardDamage;
    bool usuallyWraps = false;
    /// It has no starts or hazards of its own, so it goes with every mode and any number of snakes.
    bool isOpen = false;
};

/// Decides how a game starts, and what changes on the board on each turn. This class is the
/// standard map, and the others override parts of it. A map has no state of its own. What it does
/// is recorded with the turn, so no file depends on it.
class GameMap {
public:
    explicit GameMap(MapInfo info) : m_info(std::move(info)) {}
    virtual ~GameMap() = default;

    const MapInfo& info() const { return m_info; }
    std::string_view name() const { return m_info.name; }
    bool restartsAfterMeals() const { return m_info.hazardRule == HazardRule::Mazes; }

    /// Changes the values of a mode's rules that this map decides.
    virtual void adjust(Rules& /*rules*/) const {}
    /// Puts snakes, food and hazards on an empty board. Returns the problem if they do not fit,
    /// which must not depend on chance.
    virtual std::optional<Problem> setUp(Position& position, const Rules& rules, int snakeCount,
                                         RandomSource& random) const;
    /// Returns what changes at the end of a turn, in a position that `step` has just left.
    SpawnDelta update(const Position& position, const Rules& rules, RandomSource& random) const;
    /// Returns the new food in a variation. `recorded` is what the recording got on this turn, as
    /// far as its cells are free.
    virtual std::vector<Cell> foodInVariation(const Position& position, const Rules& rules,
                                              RandomSource& random,
                                              std::vector<Cell> recorded) const;
    /// Returns the food and the snake that the map takes away and replaces, whatever the seed.
    virtual SpawnDelta forcedChanges(const Position& /*position*/) const { return {}; }

protected:
    /// Returns the map's own part of `update`, which is without the hazards that close in.
    virtual SpawnDelta changes(const Position& position, const Rules& rules,
                               RandomSource& random) const;
    virtual std::vector<Cell> newFood(const Position& position, const Rules& rules,
                                      RandomSource& random) const;

private:
    MapInfo m_info;
};

/// Every map that can be played, the standard one first.
std::span<const GameMap* const> allMaps();
/// Returns null if no map has this name.
const GameMap* findMap(std::string_view name);
/// Returns "standard, empty, …", for a message that lists the choices.
std::string listOfMaps();
/// Returns the map that the rules name. A recording may name one that is not known here, or be on
/// a board that its map does not allow, and then the standard map stands in for it.
const GameMap& mapOf(const Rules& rules);
bool isOnStandardMap(const Rules& rules);
/// Returns a mode's rules on another map.
Rules onMap(Rules rules, const GameMap& map);

/// Returns the first position of a game, or why these settings cannot work.
Result<Position> startPosition(const Rules& rules, int snakeCount, Seed seed);

} // namespace snakelab
