#include "core/match/bot_factory.h"

#include "core/bots/random_bot.h"
#include "core/engine/engine_bots.h"

namespace snakelab {

std::unique_ptr<Bot> makeBot(BotKind kind, SearchLimits limits, std::optional<int> budget)
{
    if (budget) {
        limits = {.nodes = budget, .variety = limits.variety};
    }
    switch (kind) {
    case BotKind::Random: return std::make_unique<RandomBot>();
    case BotKind::Careful: return std::make_unique<CarefulBot>();
    case BotKind::Hungry: return std::make_unique<HungryBot>();
    case BotKind::Hunter: return std::make_unique<HunterBot>(budget);
    case BotKind::Champion: return std::make_unique<ChampionBot>(limits);
    case BotKind::Perfect: break;
    }
    return std::make_unique<PerfectBot>();
}

Text describe(BotKind kind)
{
    switch (kind) {
    case BotKind::Random: return Text::tr("Any move that does not crash at once");
    case BotKind::Careful: return Text::tr("Shuns dead ends and eats only when hungry");
    case BotKind::Hungry: return Text::tr("Races for food that it can get away from");
    case BotKind::Hunter: return Text::tr("Searches ahead and fights for space");
    case BotKind::Champion:
        return Text::tr("The engine that reviews games, and the strongest rival");
    case BotKind::Perfect: break;
    }
    return Text::tr("The autopilot: alone, it fills the whole board");
}

} // namespace snakelab
