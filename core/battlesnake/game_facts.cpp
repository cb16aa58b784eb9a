#include "core/battlesnake/game_facts.h"

#include "core/json/rules_json.h"
#include "core/maps/game_map.h"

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
}

GameFacts readGameFacts(const Json& game, const Limits& limits)
{
    const Json ruleset = game["ruleset"];
    const Json settings = ruleset["settings"];
    const auto setting = [&](std::string_view key) {
        return settings[key] | settings["royale"][key] | ruleset[key];
    };
    GameFacts facts{.id = game["id"].text(),
                    .mode = (ruleset["name"] | game["rulesetName"] | ruleset).text(),
                    .map = (game["map"] | setting("map") | setting("hazardMap")).text(),
                    .status = game["status"].text(),
                    .width = game["width"].optionalInteger(1, limits.boardSide),
                    .height = game["height"].optionalInteger(1, limits.boardSide),
                    .timeout =
                        (game["timeout"] | game["snakeTimeout"]).optionalInteger(0, maxNumber),
                    .foodSpawnChance = setting("foodSpawnChance").optionalInteger(0, maxNumber),
                    .minimumFood = setting("minimumFood").optionalInteger(0, maxNumber),
                    .hazardDamage = (setting("hazardDamagePerTurn") | setting("damagePerTurn"))
                                        .optionalInteger(-maxNumber, maxNumber),
                    .shrinkEvery = setting("shrinkEveryNTurns").optionalInteger(0, maxNumber)};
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
    return inferred == rules;
}

} // namespace snakelab
