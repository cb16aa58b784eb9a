#include "core/bots/bot.h"

namespace snakelab {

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

} // namespace snakelab
