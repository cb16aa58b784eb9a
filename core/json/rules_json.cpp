#include "core/json/rules_json.h"

#include "core/rules/position.h"

namespace snakelab {

namespace {

struct Range {
    int min;
    int max;
};

/// The keys that are left out while they have their default.
void forEachOptionalRule(auto& rules, const auto& visit)
{
    constexpr Range count{0, maxTurn};
    for (const Twist twist : twistNames.values()) {
        bool isOn = rules.twists.has(twist);
        visit(typeOf(twist).jsonKey, isOn);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(rules)>>) {
            rules.twists.set(twist, isOn);
        }
    }
    visit("goal", rules.goal, count);
    visit("level", rules.level.name);
    visit("title", rules.level.title);
    visit("hint", rules.level.hint);
    visit("par", rules.level.par, count);
    visit("officialGenerator", rules.hasOfficialGenerator);
}

/// The keys that all rules have, for reading and for writing.
void forEachRule(auto& rules, const Limits& limits, const auto& visit)
{
    constexpr Range count{0, maxNumber};
    visit("mode", rules.mode);
    visit("map", rules.map);
    visit("width", rules.grid.width, Range{1, limits.boardSide});
    visit("height", rules.grid.height, Range{1, limits.boardSide});
    visit("wraps", rules.grid.wraps);
    visit("start", rules.start, startNames);
    visit("startLength", rules.startLength, Range{1, Grid::maxSide * Grid::maxSide});
    visit("startCell", rules.startCell);
    visit("hasHealth", rules.hasHealth);
    visit("growth", rules.growth, growthNames);
    visit("growEvery", rules.growEvery, count);
    visit("fatalTail", rules.fatalTail);
    visit("feeding", rules.feeding, feedingNames);
    visit("minimumFood", rules.minimumFood, count);
    visit("foodSpawnChance", rules.foodSpawnChance, count);
    visit("hazardDamage", rules.hazardDamage, Range{-maxNumber, maxNumber});
    visit("closesIn", rules.closesIn);
    visit("shrinkEvery", rules.shrinkEvery, count);
    visit("lastSnakeWins", rules.lastSnakeWins);
    visit("fullBoardWins", rules.fullBoardWins);
    visit("scoring", rules.scoring, scoringNames);
    visit("speedLevel", rules.speedLevel, Range{minSpeedLevel, maxSpeedLevel});
}

} // namespace

void writeRules(JsonWriter& json, const Rules& rules)
{
    json.beginObject();
    forEachRule(
        rules, Limits(),
        [&]<typename Value>(std::string_view key, const Value& value, const auto&... choices) {
            if constexpr (std::is_enum_v<Value>) {
                json.field(key, choices(value)...);
            } else {
                json.field(key, value);
            }
        });
    forEachOptionalRule(rules, [&]<typename Value>(std::string_view key, const Value& value,
                                                   const auto&... /*range*/) {
        if (value != Value()) {
            json.field(key, value);
        }
    });
    json.endObject();
}

Rules readRules(const Json& json, const Limits& limits)
{
    Rules rules;
    const auto read = [&]<typename Value>(std::string_view key, Value& value,
                                          const auto&... choices) {
        const Json field = json[key];
        if (!field) {
            throwReadError(Text::tr("“%1” is missing").arg(key));
        }
        if constexpr (std::is_enum_v<Value>) {
            value = field.choice(choices...);
        } else if constexpr (std::same_as<Value, int>) {
            value = field.integer(choices.min..., choices.max...);
        } else if constexpr (std::same_as<Value, bool>) {
            value = field.isTrue();
        } else if constexpr (std::same_as<Value, Cell>) {
            value = field.cell();
        } else {
            value = field.text();
        }
    };
    forEachRule(rules, limits, read);
    forEachOptionalRule(rules, [&](std::string_view key, auto& value, const auto&... range) {
        if (json[key]) {
            read(key, value, range...);
        }
    });
    return rules;
}

} // namespace snakelab
