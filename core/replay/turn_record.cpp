#include "core/replay/turn_record.h"

namespace snakelab {

Outcome play(Position& position, const Rules& rules, const TurnRecord& record,
             const StageObserver& observer)
{
    Outcome outcome;
    if (!record.correction || record.correction->reason != Correction::Reason::Gap) {
        outcome = step(position, rules, record.moves, observer);
        apply(position, record.spawns);
    }
    if (record.correction) {
        position = restored(record.correction->position, rules.grid);
    }
    for (const SnakeId id : record.guessed) {
        if (auto& elimination = position.snakes[id].elimination) {
            elimination->certain = false;
        }
    }
    if (observer) {
        observer(Stage::Spawn, position);
    }
    return outcome;
}

} // namespace snakelab
