#pragma once

#include "core/replay/seat_spec.h"
#include "core/rules/checks.h"
#include "core/rules/dice.h"
#include "core/rules/position.h"
#include "core/rules/rules.h"

#include <memory>

namespace snakelab {

/// All that a snake's move may depend on.
struct Situation {
    const Position& position;
    const Rules& rules;
    /// A living snake.
    SnakeId you;
    HashedSeed seed;

    const Snake& snake() const { return position.snakes[you]; }
    Dice dice() const { return {seed, position.turn, Dice::Purpose::Bot, indexOf(you)}; }
};

/// Bots take for granted that bodies are whole and that all is on the board. A position from
/// outside is tried with this first: it gives what breaks that, if anything does.
std::optional<Violation> validateForBots(const Position& position, const Rules& rules);

/// A built-in strategy. Unless it is given time to think, a seed repeats its game.
class Bot {
public:
    virtual ~Bot() = default;
    virtual Direction choose(const Situation& situation) = 0;
};

} // namespace snakelab
