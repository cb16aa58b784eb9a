#pragma once

#include "core/engine/engine.h"
#include "core/engine/prover.h"
#include "core/replay/position_edits.h"
#include "tests/support/games.h"

namespace snakelab::test {

/// A position from a short game with random rules, food, hazards, health, walls, portals and bonus.
inline std::pair<Position, Rules> anyPosition(Dice& dice, int side, int snakes)
{
    Rules rules = rulesFor(Mode::Standard, side, side);
    rules.grid.wraps = dice.below(3) == 0;
    rules.startLength = 1 + dice.below(5);
    rules.growth = Growth(dice.below(3));
    rules.hasHealth = dice.below(4) != 0;
    rules.fatalTail = dice.below(4) == 0;
    rules.growEvery = dice.below(4) == 0 ? 1 + dice.below(3) : 0;
    rules.hazardDamage = std::array{14, 100, -5, 3}[dice.below(4)];
    rules.minimumFood = dice.below(5);
    Position position =
        playedGame(botSetup(rules, std::vector(snakes, BotKind::Random), dice.below(1'000'000)), 12)
            .line()
            .positionAt(dice.below(8));
    for (int hazard = dice.below(2) * 8; hazard > 0; --hazard) {
        position.hazards.add(rules.grid.cellAt(dice.below(rules.grid.area())));
    }
    for (Snake& snake : position.snakes) {
        snake.health = dice.below(4) == 0 ? 1 + dice.below(4) : snake.health;
    }
    const auto anyCell = [&] { return rules.grid.cellAt(dice.below(rules.grid.area())); };
    if (dice.below(3) == 0) {
        putItem(position, ItemKind::Wall, {anyCell()});
        putItem(position, ItemKind::Wall, {anyCell()});
        putItem(position, ItemKind::Portal, {anyCell(), anyCell()});
        if (const Cell cell = anyCell();
            position.vacantSet.contains(cell) && !position.hasMealAt(cell)) {
            position.addItems(std::vector{Item{ItemKind::Bonus, cell, 1 + dice.below(4), 4}});
        }
    }
    return {position, rules};
}

/// The same with one to four snakes. The two draws are statements of their own, because compilers
/// work out arguments in different orders.
inline std::pair<Position, Rules> anyPositionOfSide(Dice& dice, int least, int most)
{
    const int snakes = 1 + dice.below(4);
    return anyPosition(dice, least + dice.below(most - least + 1), snakes);
}

inline Verdicts judged(const Position& position, const Rules& rules,
                       const SearchLimits& limits = {})
{
    return *Engine(limits).judge(position, rules);
}

/// N for a win in N, −N for a loss in N, and 0 for no proof.
inline int turnsOf(const std::optional<Proof>& proof)
{
    if (!proof) {
        return 0;
    }
    return proof->result == Proof::Result::Wins ? proof->turns : -proof->turns;
}

} // namespace snakelab::test
