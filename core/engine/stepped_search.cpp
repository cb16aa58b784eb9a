#include "core/engine/stepped_search.h"

#include "core/bots/careful_bot.h"
#include "core/bots/hungry_bot.h"
#include "core/engine/prover.h"
#include "core/replay/spawner.h"

#include <cmath>

namespace snakelab {

namespace {

constexpr int playoutsPerMove = 4;
/// A bot has to be quick, so it looks for short proofs only.
constexpr int turnsProvedInPlay = 4;

/// Returns a living snake's share of the win in a game that goes on. Each segment that it is ahead
/// counts for half as much again.
float shareByLength(const Position& position, SnakeId you)
{
    float all = 0;
    for (const SnakeId id : position.living()) {
        all += std::pow(1.5F, static_cast<float>(std::clamp(position.snakes[id].body.size() -
                                                                position.snakes[you].body.size(),
                                                            -20, 20)));
    }
    return 1 / all;
}

Prospect playOutByStep(const SearchTask& task, SnakeId you, Direction first, Seed seed)
{
    Position position = task.position;
    Spawner spawner(task.rules, seed);
    CarefulBot bot;
    for (int turn = 0;
         turn < survivalTurns && position.snakes[you].isAlive() && !outcomeOf(position, task.rules);
         ++turn) {
        Moves moves;
        for (const SnakeId id : position.living()) {
            moves[id] =
                id == you && turn == 0 ? first : bot.choose({position, task.rules, id, seed});
        }
        step(position, task.rules, moves);
        apply(position, spawner.at(position));
    }
    if (!position.snakes[you].isAlive()) {
        return {};
    }
    const auto outcome = outcomeOf(position, task.rules);
    return {outcome ? static_cast<float>(outcome->winner == you) : shareByLength(position, you), 1};
}

} // namespace

SearchResult findBestMoveByStep(const SearchTask& task)
{
    const Direction planned = HungryBot().choose(
        {task.position, task.rules, task.you, task.limits.variety.value_or(Seed())});
    Prover prover(task.position, task.rules, task.you,
                  task.limits.proofTurns.value_or(turnsProvedInPlay), task.progress);
    Space space(task.position, task.rules);
    std::vector moves{planned};
    std::ranges::copy(prudentMoves({task.position, task.rules, task.you, {}}, space),
                      std::back_inserter(moves));
    std::ranges::copy(safeMoves(task.position, task.rules, task.you), std::back_inserter(moves));
    const auto sound =
        std::ranges::find_if(moves, [&](Direction move) { return prover.loses(move) != true; });
    return {.best = sound == moves.end() ? planned : *sound};
}

SnakeArray<Outlook> findOutlooksByStep(const SearchTask& task)
{
    // Many snakes or a large board get fewer playouts, so that a position takes no longer.
    const SnakeIds living = task.position.living();
    const int playouts = std::clamp(
        8000 / (living.size() * living.size() * task.position.grid.area()), 1, playoutsPerMove);
    SnakeArray<Outlook> outlooks;
    for (const SnakeId id : living) {
        for (const Direction move : directions) {
            Prospect& prospect = outlooks[id].moves[static_cast<std::size_t>(move)];
            for (int playout = 0; playout < playouts && reportProgress(task.progress, 0);
                 ++playout) {
                prospect.add(
                    playOutByStep(task, id, move, Seed{static_cast<std::uint64_t>(playout)}),
                    1 / static_cast<float>(playouts));
            }
        }
    }
    return outlooks;
}

} // namespace snakelab
