#pragma once

#include "core/bots/rings.h"
#include "core/rules/body.h"

#include <climits>
#include <optional>

namespace snakelab {

/// A snake that follows `Rings` and keeps one rule: **it enters a ring on which its body lies only
/// at the cell after the one where it last left that ring.**
///
/// Such a snake cannot die. Each move either joins two blocks, or shuts the way between two blocks
/// and so joins the junctions at its ends. By the rule, neither kind of join ever closes a loop. So
/// the joined blocks form a tree, no block is shut off, and the tree can be extended to all blocks.
/// The walk round that tree is a cycle through every cell, and the body is one unbroken piece of
/// it. The next cell of that cycle keeps the rule, and it is vacant until the board is full. The
/// snake never counts on its tail to make way, so it may grow on any turn, and its tail may be
/// fatal.
class RingWalk {
public:
    /// Returns nothing if the body does not keep the rule. `rings` must outlive the walk.
    static std::optional<RingWalk> of(const Body& body, const Rings& rings);

    const Rings& rings() const { return *m_rings; }
    int head() const { return m_head; }
    int length() const { return m_length; }

    /// Returns whether the body still lies on a cell's ring after this many moves without growth.
    bool holds(int cell, RingKind kind, int moves = 0) const
    {
        return m_exits[m_rings->ringOf(cell, kind)].move > m_moves + moves - m_length;
    }

    /// Returns whether the present body lets the head onto a cell's ring there, after this many
    /// moves without growth.
    bool admits(int cell, RingKind kind, int moves = 0) const
    {
        return !holds(cell, kind, moves) || m_exits[m_rings->ringOf(cell, kind)].next == cell;
    }

    /// Returns whether the next move may go to this cell.
    bool allows(int cell) const;
    /// Returns the next cell on the head's ring of this kind if that is allowed, and otherwise the
    /// one on its other ring, which then is.
    int nextPreferring(RingKind kind) const;

    void advance(int cell);
    /// Keeps the tail where it was before the last move.
    void grow();

private:
    /// Says on which move the head was last on a ring, and which cell of the ring comes next.
    struct Exit {
        int move = INT_MIN;
        int next = 0;
    };

    explicit RingWalk(const Rings& rings) : m_rings(&rings), m_exits(rings.count()) {}

    const Rings* m_rings;
    std::vector<Exit> m_exits;
    int m_head = 0;
    int m_moves = 0;
    int m_length = 1;
};

} // namespace snakelab
