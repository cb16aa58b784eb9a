#include "core/bots/route_planner.h"

namespace snakelab {

namespace {

/// A run takes at least this many moves between two searches.
constexpr int leastPause = 3;
/// It takes one more for every so many cells that its last search reached, and for every so many
/// moves that it has made. So even the longest route on the largest board takes few searches.
constexpr int cellsPerExtraMove = 128;
constexpr int movesPerExtraMove = 16;

/// A snake that keeps to one kind of ring wherever it may.
struct RingRun {
    RingWalk walk;
    RingKind kind;
    int nextSearch;
    Route route;
};

int pauseAfter(const RouteSearch& search, int moves)
{
    return leastPause + search.cellsReached() / cellsPerExtraMove + moves / movesPerExtraMove;
}

/// Returns the best route that the searches and the runs find, which may be none.
Route searchedRoute(const RingWalk& walk, const CellBag& food, RouteSearch& search)
{
    const Grid grid = walk.rings().grid();
    const int vacant = grid.area() - walk.length();
    Route best = search.find(walk, food, vacant);
    const auto movesToBeat = [&] { return best.empty() ? vacant + 1 : int(best.size()); };
    if (movesToBeat() <= leastPause) {
        return best;
    }
    // The runs take turns, so that a route from one of them also cuts the other short.
    std::array runs{RingRun{walk, RingKind::Junction, pauseAfter(search, 0)},
                    RingRun{walk, RingKind::Block, pauseAfter(search, 0)}};
    for (int moves = 1; moves < movesToBeat(); ++moves) {
        for (RingRun& run : runs) {
            run.route.push_back(run.walk.nextPreferring(run.kind));
            run.walk.advance(run.route.back());
            if (food.contains(grid.cellAt(run.route.back()))) {
                return run.route;
            }
            if (moves == run.nextSearch) {
                const Route rest = search.find(run.walk, food, movesToBeat() - moves - 1);
                if (!rest.empty()) {
                    best = run.route;
                    best.insert(best.end(), rest.begin(), rest.end());
                }
                run.nextSearch += pauseAfter(search, moves);
            }
        }
    }
    return best;
}

/// Returns the route of a snake that grows on every move, as far as the first food. Such a snake
/// cannot die either, so it passes every vacant cell, and this route never fails.
Route sweepingRoute(RingWalk walk, const CellBag& food)
{
    const Grid grid = walk.rings().grid();
    Route route;
    for (int vacant = grid.area() - walk.length(); vacant > 0; --vacant) {
        route.push_back(walk.nextPreferring(RingKind::Junction));
        if (food.contains(grid.cellAt(route.back()))) {
            break;
        }
        walk.advance(route.back());
        walk.grow();
    }
    return route;
}

} // namespace

Route planRoute(const RingWalk& walk, const CellBag& food, RouteSearch& search)
{
    const Route route = food.isEmpty() ? Route() : searchedRoute(walk, food, search);
    return route.empty() ? sweepingRoute(walk, food) : route;
}

} // namespace snakelab
