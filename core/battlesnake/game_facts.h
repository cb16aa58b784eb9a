#pragma once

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

    /// Takes from `other` what is still missing here.
    void complete(const GameFacts& other);
};

/// The key, among a ruleset's settings, of `exactRules`.
inline constexpr std::string_view exactRulesKey = "snakelab";

/// Reads a request's `game` or an engine's `Game`.
GameFacts readGameFacts(const Json& game, const Limits& limits);

/// `mode` with the settings that `facts` state, which must include the board's size.
Rules rulesFrom(const GameFacts& facts, Mode mode);
/// Returns whether the official keys alone lead back to these rules.
bool officialKeysSuffice(const Rules& rules);

} // namespace snakelab
