#pragma once

#include "core/rules/grid.h"
#include "core/rules/snake_id.h"

#include <algorithm>
#include <array>

namespace snakelab {

/// What a snake can expect of a position or a move.
struct Prospect {
    /// Its chance of winning.
    float chance = 0;
    /// Its chance of being alive `survivalTurns` later, or having won.
    float survival = 0;

    void add(Prospect other, float weight)
    {
        chance += weight * other.chance;
        survival += weight * other.survival;
    }
    Prospect operator/(float weight) const { return {chance / weight, survival / weight}; }
};

/// What a search has found for one snake.
struct Outlook {
    Prospect position;
    std::array<Prospect, 4> moves;
    /// How likely the snake is to make each move. They add up to 1.
    std::array<float, 4> likelihoods{};

    void add(const Outlook& other, float weight)
    {
        position.add(other.position, weight);
        for (std::size_t move = 0; move < moves.size(); ++move) {
            moves[move].add(other.moves[move], weight);
            likelihoods[move] += weight * other.likelihoods[move];
        }
    }

    Direction likeliestMove() const
    {
        return directions[std::ranges::max_element(likelihoods) - likelihoods.begin()];
    }
};

} // namespace snakelab
