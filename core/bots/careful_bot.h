#pragma once

#include "core/bots/bot.h"
#include "core/bots/danger.h"
#include "core/bots/space.h"

namespace snakelab {

/// The safe moves that do least harm: no starving, then no dead end, then no losing head-to-head.
/// `space` has surveyed the position.
Choices prudentMoves(const Situation& situation, Space& space);

/// Returns the choice that `rate` rates highest, and lets the dice settle a tie. If there are no
/// choices, the snake keeps its heading.
Direction bestOf(const Situation& situation, const Choices& choices, const auto& rate)
{
    Choices best;
    decltype(rate(Cell())) bestRating{};
    for (const Direction direction : choices) {
        const auto rating = rate(cellAhead(situation.position, situation.you, direction));
        if (best.isEmpty() || rating > bestRating) {
            best = {};
            bestRating = rating;
        }
        if (rating == bestRating) {
            best.add(direction);
        }
    }
    return best.isEmpty() ? situation.snake().heading : best[situation.dice().below(best.size())];
}

/// Plays prudent moves and avoids food until it is hungry. Without health it is always hungry.
class CarefulBot final : public Bot {
public:
    Direction choose(const Situation& situation) override;

private:
    Space m_space;
};

} // namespace snakelab
