#pragma once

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
    Seed seed;

    const Snake& snake() const { return position.snakes[you]; }
    Dice dice() const { return {seed, position.turn, Dice::Purpose::Bot, indexOf(you)}; }
};

/// A built-in strategy. It never looks at the clock, so a seed repeats its game.
class Bot {
public:
    virtual ~Bot() = default;
    virtual Direction choose(const Situation& situation) = 0;
};

/// The first four are a ladder, weakest first.
enum class BotKind { Random, Careful, Hungry, Hunter, Perfect };
inline constexpr Names<BotKind, 5> botNames{{"random", "careful", "hungry", "hunter", "perfect"}};

std::unique_ptr<Bot> makeBot(BotKind kind);
/// How the bot plays, in a line.
Text describe(BotKind kind);

} // namespace snakelab
