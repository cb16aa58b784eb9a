#include "core/puzzles/move_proofs.h"

#include "core/bots/bot.h"
#include "core/engine/engine.h"
#include "core/engine/hazard_forecast.h"
#include "core/engine/prover.h"
#include "core/maps/game_map.h"
#include "core/rules/outcome.h"

namespace snakelab {

MoveProofs::MoveProofs(const Position& position, const Rules& rules, SnakeId you, int horizon)
{
    Prover prover(position, rules, you, horizon);
    for (const Direction move : directions) {
        m_proofs[static_cast<std::size_t>(move)] = prover.prove(move);
        m_isComplete = m_isComplete && (of(move) || !prover.wasCutShort());
    }
}

Choices MoveProofs::movesThatDo(Puzzle::Task task) const
{
    Choices moves;
    for (const Direction move : directions) {
        if (task == Puzzle::Task::Win ? wins(move) : !loses(move)) {
            moves.add(move);
        }
    }
    return moves;
}

Move MoveProofs::slowestLoss() const
{
    const auto turnsOf = [this](Direction move) { return loses(move) ? of(move)->turns : 0; };
    const Direction slowest = std::ranges::max(directions, {}, turnsOf);
    return turnsOf(slowest) > 1 ? Move(slowest) : Move();
}

bool suitsProofs(const Position& position, const Rules& rules)
{
    const int living = position.living().size();
    if (living > 2 || (living == 2 && !isWonByOutliving(position, rules)) ||
        outcomeOf(position, rules) || mapOf(rules).restartsAfterMeals() ||
        validateForBots(position, rules)) {
        return false;
    }
    const HazardForecast hazards(position, rules, usualProofTurns(position, rules));
    return !hazards.hasTimetable() && !hazards.hasTrails();
}

} // namespace snakelab
