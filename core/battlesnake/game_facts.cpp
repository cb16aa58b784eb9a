#include "core/battlesnake/game_facts.h"

#include "core/json/rules_json.h"
#include "core/maps/game_map.h"
#include "core/maps/trails.h"

#include <charconv>

namespace snakelab {

void GameFacts::complete(const GameFacts& other)
{
    for (const auto text :
         {&GameFacts::id, &GameFacts::mode, &GameFacts::map, &GameFacts::status}) {
        if ((this->*text).empty()) {
            this->*text = other.*text;
        }
    }
    for (const auto number :
         {&GameFacts::width, &GameFacts::height, &GameFacts::timeout, &GameFacts::foodSpawnChance,
          &GameFacts::minimumFood, &GameFacts::hazardDamage, &GameFacts::shrinkEvery}) {
        if (!(this->*number)) {
            this->*number = other.*number;
        }
    }
    if (!exactRules) {
        exactRules = other.exactRules;
    }
    isFromArena = isFromArena || other.isFromArena;
    isServedByArena = isServedByArena || other.isServedByArena;
}

bool GameFacts::contradicts(const GameFacts& other) const
{
    const auto differs = [](std::optional<int> a, std::optional<int> b) {
        return a && b && a != b;
    };
    return differs(width, other.width) || differs(height, other.height) ||
           (!mode.empty() && !other.mode.empty() && mode != other.mode);
}

std::optional<BoardSize> readBoardSize(std::string_view text)
{
    BoardSize size;
    const char* end = text.data() + text.size();
    const char* middle = std::from_chars(text.data(), end, size.width).ptr;
    const bool isSize =
        middle != end && *middle == 'x' && std::from_chars(middle + 1, end, size.height).ptr == end;
    return isSize && size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

GameFacts readGameFacts(const Json& game, const Limits& limits)
{
    const Json ruleset = game["ruleset"];
    const Json settings = ruleset["settings"];
    const auto setting = [&](std::string_view key) {
        return settings[key] | settings["royale"][key] | ruleset[key];
    };
    GameFacts facts{
        .id = game["id"].text(),
        .mode = (ruleset["name"] | game["rulesetName"] | game["game_type"] | ruleset).text(),
        .map = (game["map"] | setting("map") | setting("hazardMap")).text(),
        .status = game["status"].text(),
        .width = game["width"].optionalInteger(1, limits.boardSide),
        .height = game["height"].optionalInteger(1, limits.boardSide),
        .timeout = (game["timeout"] | game["snakeTimeout"]).optionalInteger(0, maxNumber),
        .foodSpawnChance = setting("foodSpawnChance").optionalInteger(0, maxNumber),
        .minimumFood = setting("minimumFood").optionalInteger(0, maxNumber),
        .hazardDamage = (setting("hazardDamagePerTurn") | setting("damagePerTurn"))
                            .optionalInteger(-maxNumber, maxNumber),
        .shrinkEvery = setting("shrinkEveryNTurns").optionalInteger(0, maxNumber)};
    if (const auto size = readBoardSize(game["board"].view())) {
        if (std::max(size->width, size->height) > limits.boardSide) {
            throwReadError(Text::tr("“%1” is %2, outside the limit of %3 to %4")
                               .arg("board")
                               .arg(game["board"].view())
                               .arg(1)
                               .arg(limits.boardSide));
        }
        facts.width = size->width;
        facts.height = size->height;
    }
    // To the arena it is a type of game, and to snakes a map of the standard mode.
    if (equalIgnoringCase(facts.mode, "Snail Mode")) {
        facts.mode = modeNames(Mode::Standard);
        facts.map = snailMapName;
    }
    facts.isFromArena = ruleset["version"].view() == arenaVersion && settings &&
                        !settings.hasKey("hazardMap") && game["source"].view().empty();
    // The older engine says more of a game than these four keys.
    facts.isServedByArena = game["game_type"] || (game.memberCount() == 4 && game["id"] &&
                                                  game["status"] && facts.width && facts.height);

    if (const Json exact = settings[exactRulesKey]) {
        facts.exactRules = readRules(exact, limits);
    }
    return facts;
}

Rules rulesFrom(const GameFacts& facts, Mode mode)
{
    Rules rules = rulesFor(mode, *facts.width, *facts.height);
    if (!facts.map.empty()) {
        rules.map = facts.map;
        mapOf(rules).adjust(rules);
    }
    rules.foodSpawnChance = facts.foodSpawnChance.value_or(rules.foodSpawnChance);
    rules.minimumFood = facts.minimumFood.value_or(rules.minimumFood);
    rules.hazardDamage = facts.hazardDamage.value_or(rules.hazardDamage);
    rules.shrinkEvery = facts.shrinkEvery.value_or(rules.shrinkEvery);
    return rules;
}

bool officialKeysSuffice(const Rules& rules)
{
    Rules inferred = rulesFrom({.map = rules.map,
                                .width = rules.grid.width,
                                .height = rules.grid.height,
                                .foodSpawnChance = rules.foodSpawnChance,
                                .minimumFood = rules.minimumFood,
                                .hazardDamage = rules.hazardDamage,
                                .shrinkEvery = rules.shrinkEvery},
                               modeOf(rules));
    inferred.mode = rules.mode;
    inferred.hasOfficialGenerator = rules.hasOfficialGenerator;
    return inferred == rules;
}

} // namespace snakelab
