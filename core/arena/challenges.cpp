#include "core/arena/challenges.h"

#include "core/maps/game_map.h"

namespace snakelab {

const std::vector<Challenge>& allChallenges()
{
    static const auto all = [] {
        const auto withoutFood = [](Mode mode, int length) {
            return withStartLength(onMap(rulesFor(mode), *findMap("empty")), length);
        };
        std::vector<Challenge> list{
            {"walls", Text::tr("Avoid the walls"),
             Text::tr("Make 100 moves alone on an empty board."), withoutFood(Mode::Solo, 3),
             std::nullopt, 100},
            {"yourself", Text::tr("Avoid yourself"),
             Text::tr("Make 100 moves alone with a body of 10."), withoutFood(Mode::Solo, 10),
             std::nullopt, 100},
            {"others", Text::tr("Avoid another snake"),
             Text::tr("Make 100 moves beside another snake, both with a body of 10."),
             withoutFood(Mode::Standard, 10), BotKind::Careful, 100},
            {"food", Text::tr("Find food"),
             Text::tr("Stay alive for 199 turns, which takes at least one meal."),
             rulesFor(Mode::Solo), std::nullopt, 199}};
        // An equal gets 14 of 20 once in 17 tries.
        for (const BotKind bot : botNames.values()) {
            list.push_back({std::string(botNames(bot)), Text::tr("Beat %1").arg(botNames(bot)),
                            Text::tr("Win 14 of 20 standard duels."), rulesFor(Mode::Standard), bot,
                            0, 20, 14});
        }
        return list;
    }();
    return all;
}

const std::vector<Challenge>& challenges()
{
    static const auto distinct = [] {
        std::vector<Challenge> list = allChallenges();
        // In company `perfect` plays as `hungry` does.
        std::erase_if(
            list, [](const Challenge& challenge) { return challenge.rival == BotKind::Perfect; });
        return list;
    }();
    return distinct;
}

Result<ChallengeResult> runChallenge(const Challenge& challenge, ArenaPlan plan,
                                     const Progress& progress)
{
    plan.setup.rules = challenge.rules;
    plan.setup.seed = Seed{1};
    plan.games = challenge.games;
    plan.needsAnswers = false;
    plan.lastTurn = challenge.turns > 0 ? challenge.turns : plan.lastTurn;
    if (challenge.rival) {
        Player rival = defaultPlayer(snakeId(7), *challenge.rival);
        rival.name = rival.seat.storedName();
        plan.setup.players.push_back(rival);
    }
    auto arena = runArena(std::move(plan), progress);
    if (!arena || arena->games < challenge.games) {
        return arena ? Problem::cancelled() : arena.problem();
    }
    std::vector<Loss> failures = arena->standings.front().losses;
    if (challenge.turns > 0) {
        // Without food every snake starves on turn 100, having made its moves.
        const bool mustStarve = challenge.rules.feeding == Feeding::None;
        std::erase_if(failures, [&](const Loss& loss) {
            return !loss.cause || (mustStarve && loss.cause == Cause::OutOfHealth);
        });
    }
    return ChallengeResult{&challenge, std::move(*arena), std::move(failures)};
}

} // namespace snakelab
