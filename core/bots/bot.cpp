#include "core/bots/bot.h"

#include "core/bots/careful_bot.h"
#include "core/bots/danger.h"
#include "core/bots/hunter_bot.h"
#include "core/bots/perfect_bot.h"

namespace snakelab {

namespace {

class RandomBot final : public Bot {
public:
    Direction choose(const Situation& situation) override
    {
        const Choices safe = safeMoves(situation.position, situation.rules, situation.you);
        return safe.isEmpty() ? situation.snake().heading
                              : safe[situation.dice().below(safe.size())];
    }
};

} // namespace

std::optional<Violation> validateForBots(const Position& position, const Rules& rules)
{
    for (const Violation& violation : checkPosition(position, rules)) {
        if (violation.check == Check::SnakeInBounds || violation.check == Check::FoodInBounds ||
            violation.check == Check::SnakeContinuous) {
            return violation;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Bot> makeBot(BotKind kind)
{
    switch (kind) {
    case BotKind::Random: return std::make_unique<RandomBot>();
    case BotKind::Careful: return std::make_unique<CarefulBot>();
    case BotKind::Hungry: return std::make_unique<HungryBot>();
    case BotKind::Hunter: return std::make_unique<HunterBot>();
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
    case BotKind::Perfect: break;
    }
    return Text::tr("The autopilot: alone, it fills the whole board");
}

} // namespace snakelab
