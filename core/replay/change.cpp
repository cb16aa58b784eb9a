#include "core/replay/change.h"

#include <algorithm>
#include <tuple>

namespace snakelab {

Change Change::newGame()
{
    Change change;
    for (const Kind kind : {Game, TurnsReplaced, LineSwitched, Variations, Annotations, Players}) {
        change.set(kind);
    }
    return change;
}

Change Change::turnsAppended(Turn first)
{
    Change change;
    change.set(TurnsAppended);
    change.m_firstTurn = first;
    return change;
}

Change Change::between(const Replay& before, const Replay& after)
{
    Change change;
    if (const auto turn = before.line().firstDifference(after.line())) {
        change.set(*turn > before.line().lastTurn() ? TurnsAppended : TurnsReplaced);
        change.m_firstTurn = *turn;
    }
    const auto placeOf = [](const Variation& each) {
        return std::tie(each.id, each.parent, each.name, each.spareMoves);
    };
    change.set(LineSwitched, before.shownId != after.shownId);
    change.set(Variations,
               !std::ranges::equal(before.variations, after.variations, {}, placeOf, placeOf));
    change.set(Annotations, before.shown().annotations != after.shown().annotations);
    change.set(Players, before.info.players != after.info.players);
    return change;
}

} // namespace snakelab
