#include "core/bots/route_search.h"

namespace snakelab {

Route RouteSearch::find(const RingWalk& walk, const CellBag& food, int maxMoves)
{
    const Rings& rings = walk.rings();
    m_visits.resize(rings.grid().area());
    m_firstEntries.resize(rings.count(), INT_MAX);

    Route route;
    for (int cell = explore(walk, food, maxMoves).value_or(walk.head()); cell != walk.head();
         cell = m_visits[cell].from) {
        route.push_back(cell);
    }
    std::ranges::reverse(route);

    m_cellsReached = int(m_reached.size());
    for (const int cell : m_reached) {
        m_visits[cell] = {};
        for (const RingKind kind : ringKinds) {
            m_firstEntries[rings.ringOf(cell, kind)] = INT_MAX;
        }
    }
    m_reached.clear();
    for (std::vector<int>& cells : m_open) {
        cells.clear();
    }
    return route;
}

std::optional<int> RouteSearch::explore(const RingWalk& walk, const CellBag& food, int maxMoves)
{
    const Rings& rings = walk.rings();
    const Grid board{rings.grid().width, rings.grid().height};
    reach(rings, walk.head(), {.cost = 0});
    for (int cost = 0; !std::ranges::all_of(m_open, &std::vector<int>::empty); ++cost) {
        std::vector<int>& cheapest = m_open[cost % 3];
        for (const int from : cheapest) {
            const int moves = m_visits[from].moves;
            if (m_visits[from].cost != cost) {
                continue;
            }
            const Cell place = board.cellAt(from);
            if (moves > 0 && food.contains(place)) {
                return from;
            }
            const int movesToGo = food.size() == 1 ? board.distance(place, food.cells()[0]) : 1;
            if (moves + movesToGo > maxMoves) {
                continue;
            }
            for (const RingKind along : ringKinds) {
                const int cell = rings.next(from, along);
                const RingKind entered = otherThan(along);
                const bool clings =
                    cell == rings.next(from, entered) || walk.holds(cell, entered, moves);
                const int total = cost + (clings ? 1 : 2);
                if (total < m_visits[cell].cost && mayEnter(walk, from, cell, entered)) {
                    reach(rings, cell, {total, moves + 1, from});
                }
            }
        }
        cheapest.clear();
    }
    return std::nullopt;
}

void RouteSearch::reach(const Rings& rings, int cell, Visit visit)
{
    if (m_visits[cell].cost == INT_MAX) {
        m_reached.push_back(cell);
    }
    m_visits[cell] = visit;
    m_open[visit.cost % 3].push_back(cell);
    // The walk itself knows the rings of its head.
    for (const RingKind kind : ringKinds) {
        int& first = m_firstEntries[rings.ringOf(cell, kind)];
        first = visit.moves > 0 ? std::min(first, visit.moves) : first;
    }
}

bool RouteSearch::mayEnter(const RingWalk& walk, int from, int cell, RingKind kind) const
{
    const Rings& rings = walk.rings();
    const int ring = rings.ringOf(cell, kind);
    const int moves = m_visits[from].moves;
    // By then the way itself is the newest part of the body, so it is asked first.
    const int oldest = std::max(m_firstEntries[ring], moves - walk.length() + 1);
    for (int passed = from; m_visits[passed].moves >= oldest; passed = m_visits[passed].from) {
        if (rings.ringOf(passed, kind) == ring) {
            return rings.next(passed, kind) == cell;
        }
    }
    return walk.admits(cell, kind, moves);
}

} // namespace snakelab
