#pragma once

#include "core/bots/bot.h"
#include "core/bots/danger.h"

namespace snakelab {

/// Plays any move that does not crash at once.
class RandomBot final : public Bot {
public:
    Direction choose(const Situation& situation) override
    {
        // Every number of moves divides 12, so the dice can be thrown before the moves are known.
        const int roll = situation.dice().below(12);
        const Choices safe = safeMoves(situation.position, situation.rules, situation.you);
        // Dividing is slow, so the remainders are looked up: two bits for each roll, by the number
        // of moves.
        static constexpr std::array<std::uint32_t, 5> remainders{0, 0, 0x444444, 0x924924,
                                                                 0xE4E4E4};
        const auto index = static_cast<int>(remainders[safe.size()] >> 2 * roll & 3);
        return safe.isEmpty() ? situation.snake().heading : safe[index];
    }
};

} // namespace snakelab
