#pragma once

#include "core/bots/bot.h"
#include "core/bots/danger.h"

namespace snakelab {

/// Plays any move that does not crash at once.
class RandomBot final : public Bot {
public:
    Direction choose(const Situation& situation) override
    {
        const Choices safe = safeMoves(situation.position, situation.rules, situation.you);
        return safe.isEmpty() ? situation.snake().heading
                              : safe[situation.dice().below(safe.size())];
    }
};

} // namespace snakelab
