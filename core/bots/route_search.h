#pragma once

#include "core/bots/ring_walk.h"
#include "core/rules/cell_bag.h"

namespace snakelab {

/// The cells that a head is to enter, from first to last, by their places in row order.
using Route = std::vector<int>;

/// Searches for the cheapest route to food that keeps the rule of `RingWalk`, while the tail moves
/// on. A move onto a ring that the body does not lie on costs double, so routes cling to the body
/// and the vacant cells stay together. The object only keeps its memory from search to search.
class RouteSearch {
public:
    /// Returns a route of at most `maxMoves`, or an empty one. Only the cheapest way to each cell
    /// is followed up, so it may miss a route that exists.
    Route find(const RingWalk& walk, const CellBag& food, int maxMoves);
    /// Tells how much work the last search was.
    int cellsReached() const { return m_cellsReached; }

private:
    /// The cheapest known way to a cell.
    struct Visit {
        int cost = INT_MAX;
        int moves = 0;
        int from = 0;
    };

    /// Returns the cell of the food that it has found a way to.
    std::optional<int> explore(const RingWalk& walk, const CellBag& food, int maxMoves);
    void reach(const Rings& rings, int cell, Visit visit);
    /// Returns whether the way to `from` may go on to `cell`, as far as the cell's ring of this
    /// kind is concerned.
    bool mayEnter(const RingWalk& walk, int from, int cell, RingKind kind) const;

    std::vector<Visit> m_visits;
    /// For each ring, the fewest moves in which it has been reached.
    std::vector<int> m_firstEntries;
    /// The cells that have a visit. Only they are cleared, so a short search is quick on any board.
    std::vector<int> m_reached;
    /// The cells that are still to be followed up, by their cost modulo three. No move costs more
    /// than two.
    std::array<std::vector<int>, 3> m_open;
    int m_cellsReached = 0;
};

} // namespace snakelab
