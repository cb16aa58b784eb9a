#pragma once

#include "core/rules/body.h"
#include "core/rules/cell_bag.h"
#include "core/rules/cell_set.h"
#include "core/rules/items.h"
#include "core/rules/snake_id.h"
#include "core/rules/terrain.h"

#include <optional>

namespace snakelab {

using Turn = int;
inline constexpr Turn maxTurn = 10'000'000;
inline constexpr int maxHealth = 100;

/// `Unknown` is for recordings in which a snake vanishes and nothing tells why.
enum class Cause : std::uint8_t { Wall, Self, Body, Head, OutOfHealth, Hazard, Unknown };
inline constexpr Names<Cause, 7> causeNames{{"wall-collision", "snake-self-collision",
                                             "snake-collision", "head-collision", "out-of-health",
                                             "hazard", "unknown"}};

struct Elimination {
    Turn turn = 0;
    Cause cause = Cause::Unknown;
    std::optional<SnakeId> by;
    /// False where a recording leaves the cause or the culprit open, and these are the likeliest.
    bool certain = true;

    bool operator==(const Elimination&) const = default;
};

/// What the twists have done to a snake.
struct Condition {
    /// The turns for which its steering stays reversed.
    int dizzyTurns = 0;
    /// The turns for which it stays where it is, after its head has come out somewhere else.
    int restTurns = 0;
    /// The cells at its tail's end that turn to stone as it leaves them.
    int stoneCells = 0;
    /// The places where its body goes in at one apple of a pair, and comes out at the other.
    int gaps = 0;

    bool operator==(const Condition&) const = default;
};

/// The parts of a condition, with their keys in files.
inline constexpr std::array<std::pair<std::string_view, int Condition::*>, 4> conditionParts{
    {{"dizzyTurns", &Condition::dizzyTurns},
     {"restTurns", &Condition::restTurns},
     {"stoneCells", &Condition::stoneCells},
     {"gaps", &Condition::gaps}}};

struct Snake {
    /// Never empty while the snake is in. A snake that is out keeps its last body.
    Body body;
    int health = maxHealth;
    Direction heading = Direction::Up;
    std::optional<Elimination> elimination;
    /// What it has earned by eating or growing, in the modes that score those.
    int points = 0;
    Condition condition;

    bool isAlive() const { return !elimination; }
    /// It is not in this game at all, as against having gone out.
    bool isAbsent() const { return body.isEmpty(); }
    bool operator==(const Snake&) const = default;
};

/// The whole state of a game on one turn. It may be broken: the debugger has to show such states.
struct Position {
    Grid grid;
    Terrain terrain;
    Turn turn = 0;
    PerSnake<Snake> snakes;
    CellBag food;
    CellBag hazards;
    /// The items that a head can enter. Those that are built belong to the terrain.
    Items pickups;
    /// Every cell is in one of these two sets, or in the terrain's wall set. The two are kept in
    /// their own right, so that the checks can hold them against the bodies.
    CellSet snakeSet;
    CellSet vacantSet;
    /// How many segments of living snakes lie on each cell, in row order.
    std::vector<std::uint32_t> segments;

    /// An empty board.
    explicit Position(Grid shape = {});

    SnakeIds living() const
    {
        return SnakeIds::where(snakes, [](const Snake& snake) { return snake.isAlive(); });
    }

    std::uint32_t segmentsAt(Cell cell) const
    {
        return grid.contains(cell) ? segments[grid.indexOf(cell)] : 0;
    }

    /// Returns whether a head that enters this cell eats.
    bool hasMealAt(Cell cell) const
    {
        if (food.contains(cell)) {
            return !terrain.has(ItemKind::Lock, cell);
        }
        const Item* pickup = pickups.at(cell);
        return pickup != nullptr && pickup->feeds();
    }
    /// Returns whether a cell is vacant and nothing lies on it.
    bool isBare(Cell cell) const
    {
        return vacantSet.contains(cell) && !food.contains(cell) && pickups.at(cell) == nullptr;
    }
    /// The heads of the living snakes.
    std::vector<Cell> heads() const;
    /// Returns all items, built or not.
    Items items() const;
    /// These three keep the vacant set in step.
    void setItems(const Items& all);
    void addItems(const Items& more);
    void removeItemAt(Cell cell);
    /// Enters a segment into the sets, and returns how many its cell then holds.
    std::uint32_t occupy(Cell cell)
    {
        return grid.contains(cell) ? occupyAt(grid.indexOf(cell)) : 0;
    }
    /// Takes a segment out of the sets.
    void release(Cell cell)
    {
        if (grid.contains(cell)) {
            releaseAt(grid.indexOf(cell), !terrain.isBuiltOn(cell));
        }
    }
    /// These two do the same for a cell that is given by `Grid::indexOf`.
    std::uint32_t occupyAt(int index)
    {
        snakeSet.setAt(index, true);
        vacantSet.setAt(index, false);
        return ++segments[index];
    }
    void releaseAt(int index, bool isUnbuilt)
    {
        if (--segments[index] == 0) {
            snakeSet.setAt(index, false);
            vacantSet.setAt(index, isUnbuilt);
        }
    }

    SnakeId addSnake(Snake snake);
    void replaceSnake(SnakeId id, Snake snake);

    bool operator==(const Position&) const = default;
};

/// The direction from neck to head, or up for a snake that is still coiled.
Direction headingOf(const Body& body, const Terrain& terrain);

/// A number that differs between different positions and is the same on every machine. It is
/// stored in `.snake` files, so it must never change.
std::uint64_t hashOf(const Position& position);

} // namespace snakelab
