#pragma once

#include "core/rules/grid.h"
#include "core/rules/items.h"
#include "core/rules/twists.h"

#include <chrono>
#include <string>

namespace snakelab {

enum class Mode {
    Classic,
    Borderless,
    Survival,
    Duel,
    Standard,
    Solo,
    Royale,
    Constrictor,
    Wrapped,
    WrappedConstrictor
};
inline constexpr Names<Mode, 10> modeNames{{"classic", "borderless", "survival", "duel", "standard",
                                            "solo", "royale", "constrictor", "wrapped",
                                            "wrapped_constrictor"}};

/// `Drawn` is the start of a level, whose first position is given.
enum class Start { Row, Pinwheel, Battlesnake, Drawn };
inline constexpr Names<Start, 4> startNames{{"row", "pinwheel", "battlesnake", "drawn"}};

enum class Growth {
    /// The tail stays put on the turn of the meal.
    AtOnce,
    /// The last segment is copied, so the tail stays put on the next turn.
    Stacked,
    /// Snakes grow as with `Stacked`, but on every turn.
    Constrictor,
};
inline constexpr Names<Growth, 3> growthNames{{"at-once", "stacked", "constrictor"}};

enum class Feeding {
    None,
    /// There are always `minimumFood`, on any vacant cell.
    Fixed,
    /// At least `minimumFood`, more by chance, and never next to a head.
    Battlesnake,
};
inline constexpr Names<Feeding, 3> feedingNames{{"none", "fixed", "battlesnake"}};

enum class Scoring { Food, Time, Rounds, Turns };
inline constexpr Names<Scoring, 4> scoringNames{{"food", "time", "rounds", "turns"}};

inline constexpr int minSpeedLevel = 1;
inline constexpr int maxSpeedLevel = 9;

/// What is said about a level. None of it changes how the game goes.
struct LevelInfo {
    /// Only the built-in levels and the daily boards have a name.
    std::string name;
    std::string title;
    std::string hint;
    /// The most turns that earn three stars, or 0 if the level gives no stars.
    int par = 0;

    bool operator==(const LevelInfo&) const = default;
};

/// Every value that decides how a game goes. A mode is a named set of them.
struct Rules {
    /// Names only: the values below say what they mean.
    std::string mode = "standard";
    std::string map = "standard";
    /// A seed gives the game that the official Battlesnake engine plays with it.
    bool hasOfficialGenerator = false;

    Grid grid;
    Start start = Start::Battlesnake;
    int startLength = 3;
    /// The head's cell, for `Start::Row`.
    Cell startCell;

    bool hasHealth = true;
    Growth growth = Growth::Stacked;
    /// Snakes also grow once in this many turns; 0 for never.
    int growEvery = 0;
    /// Whether entering the cell that a tail leaves on the same turn is a collision.
    bool fatalTail = false;

    Feeding feeding = Feeding::Battlesnake;
    int minimumFood = 1;
    int foodSpawnChance = 15;

    int hazardDamage = 14;
    bool closesIn = false;
    int shrinkEvery = 25;

    bool lastSnakeWins = true;
    bool fullBoardWins = false;
    Scoring scoring = Scoring::Turns;
    int speedLevel = 5;
    Twists twists;
    /// The first snake to grow this much beyond `startLength` wins; 0 for no goal.
    int goal = 0;
    LevelInfo level;

    bool operator==(const Rules&) const = default;
};

/// A mode's defaults, on its own board.
Rules rulesFor(Mode mode);
/// A mode's defaults on another board, with a start that fits it.
Rules rulesFor(Mode mode, int width, int height);
/// Returns the mode that the rules name, or `fallback` for a recording of a mode that is not known.
Mode modeOf(const Rules& rules, Mode fallback = Mode::Standard);
/// `rules` on another board, or with another start length. What was the mode's default before is
/// its default afterwards; what had been changed stays.
Rules resized(Rules rules, int width, int height);
Rules withStartLength(Rules rules, int length);
/// `rules` as a race to this many apples, which outliving the rivals does not win.
Rules racingTo(Rules rules, int apples);

/// The least food that the board is to hold. With pairs it is an even number.
inline int leastFoodOf(const Rules& rules)
{
    return rules.minimumFood + (rules.twists.has(Twist::Pairs) ? rules.minimumFood % 2 : 0);
}

/// Returns whether every snake grows on this turn without a meal.
inline bool allGrowOn(int turn, const Rules& rules)
{
    return rules.growEvery > 0 && turn % rules.growEvery == 0;
}

/// Returns whether the fewest turns count, and not the most points.
inline bool isRace(const Rules& rules)
{
    return rules.goal > 0 ||
           (rules.twists.has(Twist::Peaceful) && rules.scoring != Scoring::Rounds);
}

/// The time that one turn takes in a live game, once the longest snake has grown by `growth`.
std::chrono::milliseconds tickOf(const Rules& rules, int growth = 0);
/// The points for catching a timed item on the next turn. They fall from five times those of a meal
/// to those of one.
int pointsFor(const Item& item, const Rules& rules);

/// The points that a snake earns for a meal, and for each segment that it grows.
inline int pointsPerMeal(const Rules& rules)
{
    return rules.scoring == Scoring::Food ? rules.speedLevel : 0;
}

inline int pointsPerSegment(const Rules& rules)
{
    return rules.scoring == Scoring::Time ? 5 : 0;
}

} // namespace snakelab
