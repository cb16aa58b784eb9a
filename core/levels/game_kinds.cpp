#include "core/levels/game_kinds.h"

#include "core/replay/wording.h"

namespace snakelab {

std::string kindOfGame(const Setup& setup)
{
    const Rules& rules = setup.rules;
    const Mode mode = modeOf(rules);
    if (mode == Mode::Duel && setup.players.count() > 2) {
        return "free-for-all";
    }
    if (mode == Mode::Duel && std::ranges::all_of(setup.players, &Player::isPerson)) {
        return "two-people";
    }
    const auto isOn = [&rules](Twist twist) { return rules.twists.has(twist); };
    const auto twists = rules.start == Start::Row ? std::ranges::count_if(featuredTwists, isOn) : 0;
    if (rules.start == Start::Row && rules.goal > 0) {
        return "race";
    }
    if (twists == 1 && mode == Mode::Classic) {
        return std::string(twistNames(*std::ranges::find_if(featuredTwists, isOn)));
    }
    return twists > 0 ? "blend" : std::string(modeNames(mode));
}

Text titleOfKind(const Setup& setup)
{
    const std::string kind = kindOfGame(setup);
    if (!isOnStandardMap(setup.rules)) {
        return mapTitle(setup.rules.map);
    }
    if (const auto twist = twistNames.find(kind)) {
        return typeOf(*twist).title;
    }
    if (kind == "race" || kind == "blend") {
        return kind == "race" ? Text::tr("Race to %1").arg(setup.rules.goal) : Text::tr("Blend");
    }
    return kind == "two-people" ? Text::tr("Two People")
                                : modeTitle(setup.rules.mode, setup.players.count());
}

Text descriptionOfKind(const Setup& setup)
{
    const std::string kind = kindOfGame(setup);
    if (const auto twist = twistNames.find(kind)) {
        return typeOf(*twist).description;
    }
    if (kind == "race") {
        return Text::tr(
            "Eat the apples in as few turns as you can, with split times against your best.");
    }
    return kind == "blend" ? Text::tr("Mix any of the twists below.") : describe(setup.rules);
}

} // namespace snakelab
