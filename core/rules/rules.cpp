#include "core/rules/rules.h"

#include <algorithm>

namespace snakelab {

namespace {

Grid boardOf(Mode mode)
{
    switch (mode) {
    case Mode::Classic: return {50, 30, false};
    case Mode::Borderless: return {32, 32, true};
    case Mode::Survival: return {30, 30, true};
    case Mode::Duel: return {20, 20, false};
    case Mode::Wrapped:
    case Mode::WrappedConstrictor: return {11, 11, true};
    default: return {11, 11, false};
    }
}

void makeArcade(Rules& rules)
{
    rules.start = Start::Row;
    rules.startLength = std::clamp(rules.grid.width / 2, 1, 5);
    rules.startCell = {std::max(rules.startLength - 1, rules.grid.width / 4),
                       rules.grid.height / 2};
    rules.hasHealth = false;
    rules.growth = Growth::AtOnce;
    rules.feeding = Feeding::Fixed;
    rules.foodSpawnChance = 0;
    rules.fullBoardWins = true;
    rules.scoring = Scoring::Food;
}

} // namespace

Rules rulesFor(Mode mode)
{
    return rulesFor(mode, boardOf(mode).width, boardOf(mode).height);
}

Rules rulesFor(Mode mode, int width, int height)
{
    Rules rules;
    rules.mode = modeNames(mode);
    rules.grid = {width, height, boardOf(mode).wraps};
    switch (mode) {
    case Mode::Classic: makeArcade(rules); break;
    case Mode::Borderless:
        makeArcade(rules);
        if (rules.grid == boardOf(mode)) {
            rules.startLength = 10;
            rules.startCell = {20, 21};
        }
        break;
    case Mode::Survival:
        makeArcade(rules);
        rules.startLength = 1;
        rules.startCell = {width / 2, height / 2};
        rules.feeding = Feeding::None;
        rules.growEvery = 5;
        rules.scoring = Scoring::Time;
        break;
    case Mode::Duel:
        makeArcade(rules);
        rules.start = Start::Pinwheel;
        rules.startLength = 3;
        rules.scoring = Scoring::Rounds;
        break;
    case Mode::Solo: rules.lastSnakeWins = false; break;
    case Mode::Royale: rules.closesIn = true; break;
    case Mode::Constrictor:
    case Mode::WrappedConstrictor:
        rules.growth = Growth::Constrictor;
        rules.feeding = Feeding::None;
        break;
    case Mode::Standard:
    case Mode::Wrapped: break;
    }
    return rules;
}

Rules resized(Rules rules, int width, int height)
{
    const Mode mode = modeOf(rules);
    const Rules before = rulesFor(mode, rules.grid.width, rules.grid.height);
    const Rules after = rulesFor(mode, width, height);
    const int length =
        rules.startLength == before.startLength ? after.startLength : rules.startLength;
    if (rules.startCell == withStartLength(before, rules.startLength).startCell) {
        rules.startCell = withStartLength(after, length).startCell;
    }
    rules.startLength = length;
    rules.grid = {width, height, rules.grid.wraps};
    return rules;
}

Rules withStartLength(Rules rules, int length)
{
    const Cell usual = rulesFor(modeOf(rules), rules.grid.width, rules.grid.height).startCell;
    const auto cellFor = [&](int segments) {
        return Cell(std::max<int>(usual.x, std::min(segments, rules.grid.width) - 1), usual.y);
    };
    if (rules.start == Start::Row && rules.startCell == cellFor(rules.startLength)) {
        rules.startCell = cellFor(length);
    }
    rules.startLength = length;
    return rules;
}

Rules racingTo(Rules rules, int apples)
{
    rules.goal = apples;
    rules.lastSnakeWins = apples == 0 && rulesFor(modeOf(rules)).lastSnakeWins;
    return rules;
}

Mode modeOf(const Rules& rules, Mode fallback)
{
    return modeNames.find(rules.mode).value_or(fallback);
}

std::chrono::milliseconds tickOf(const Rules& rules, int growth)
{
    constexpr std::array ticks{500, 330, 220, 150, 100, 85, 70, 60, 50};
    const int first = ticks[std::clamp(rules.speedLevel, minSpeedLevel, maxSpeedLevel) - 1];
    // Each segment adds a thirtieth of the first speed, up to two and a half times that speed.
    const int gained = rules.twists.has(Twist::SpeedUp) ? std::clamp(growth, 0, 45) : 0;
    return std::chrono::milliseconds(std::max(first * 30 / (30 + gained), 40));
}

int pointsFor(const Item& item, const Rules& rules)
{
    const int meal = std::max(pointsPerMeal(rules), pointsPerSegment(rules));
    return meal + 4 * meal * item.turnsLeft / std::max(item.lifetime, 1);
}

} // namespace snakelab
