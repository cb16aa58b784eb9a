#pragma once

#include "core/bots/hungry_bot.h"

namespace snakelab {

/// Searches its moves against the nearest rival's best replies, ever deeper until a budget of
/// positions is spent, and rates them by territory, length and food. Alone it plays as `hungry`.
class HunterBot final : public Bot {
public:
    Direction choose(const Situation& situation) override;

private:
    int rateMove(int ply, int depth, Direction move, int alpha, int beta);
    int ratePosition(int ply, int depth, int alpha, int beta);
    int estimate(const Position& position);

    HungryBot m_alone;
    Space m_space;
    /// One position for each ply, kept so that their memory is used again.
    std::vector<Position> m_positions;
    const Rules* m_rules = nullptr;
    SnakeId m_you{};
    SnakeId m_rival{};
    int m_budget = 0;
};

} // namespace snakelab
