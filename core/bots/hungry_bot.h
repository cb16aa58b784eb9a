#pragma once

#include "core/bots/bot.h"
#include "core/bots/danger.h"
#include "core/bots/space.h"

namespace snakelab {

/// Takes the cheapest path to food that it reaches first and can get away from. A hazard costs the
/// health that it takes. A key counts as food, and it goes round a bad apple. With no such food it
/// plays for room.
class HungryBot final : public Bot {
public:
    Direction choose(const Situation& situation) override;

private:
    struct Visit {
        int cost = INT_MAX;
        int turns = 0;
        Cell from;
    };

    std::optional<Direction> towardsFood(const Situation& situation, const Choices& firstMoves);
    /// The cells from `food` back to the first step.
    std::vector<Cell> pathTo(Cell food, Grid grid) const;
    bool canGetAway(const Situation& situation, const std::vector<Cell>& path);
    /// Leaves in `m_trial` the position after the snake has gone along `path`, last cell first.
    /// Twists that change turns are played through `step`.
    void tryPath(const Situation& situation, std::span<const Cell> path, bool eats);
    Direction towardsRoom(const Situation& situation, const Choices& choices);

    Space m_space;
    Space m_trialSpace;
    Position m_trial;
    std::vector<Visit> m_visits;
};

} // namespace snakelab
