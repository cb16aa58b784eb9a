#pragma once

#include "core/battlesnake/read_options.h"
#include "core/json/json.h"
#include "core/json/limits.h"
#include "core/rules/rules.h"

namespace snakelab {

/// What a Battlesnake recording says about its game. Any of it may be missing.
struct GameFacts {
    std::string id;
    std::string mode;
    std::string map;
    /// The engine's word for how far the game is.
    std::string status;
    std::optional<int> width;
    std::optional<int> height;
    std::optional<int> timeout;
    std::optional<int> foodSpawnChance;
    std::optional<int> minimumFood;
    std::optional<int> hazardDamage;
    std::optional<int> shrinkEvery;
    /// Our own exports carry this where the official keys cannot say it all.
    std::optional<Rules> exactRules;

    /// Whether the request has the marks of the live arena.
    bool isFromArena = false;
    /// Whether it is described as the live arena describes the games that it serves. Their frames
    /// mark the dead, unlike its requests.
    bool isServedByArena = false;

    /// Takes from `other` what is still missing here.
    void complete(const GameFacts& other);
    /// Returns whether the two state another size or another mode.
    bool contradicts(const GameFacts& other) const;
};

/// The key, among a ruleset's settings, of `exactRules`. In a board, the same key holds the walls,
/// portals and bonus.
inline constexpr std::string_view exactRulesKey = "snakelab";

/// The version that the live arena gives its rulesets.
inline constexpr std::string_view arenaVersion = "v1.0.0";

/// Reads a size such as "11x11", which is how the arena states it.
std::optional<BoardSize> readBoardSize(std::string_view text);

/// Reads a request's `game` or an engine's `Game`.
GameFacts readGameFacts(const Json& game, const Limits& limits);

/// `mode` with the settings that `facts` state, which must include the board's size.
Rules rulesFrom(const GameFacts& facts, Mode mode);
/// Returns whether the official keys alone lead back to these rules.
bool officialKeysSuffice(const Rules& rules);

} // namespace snakelab
