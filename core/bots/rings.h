#pragma once

#include "core/rules/grid.h"

#include <array>
#include <vector>

namespace snakelab {

/// Every cell lies on one ring of each kind.
enum class RingKind {
    /// A ring round a block of 2×2 cells. Along one edge of a board with an odd side, the blocks
    /// are 2×3.
    Block,
    /// A ring round a point where four blocks meet, which runs the other way. The cells along the
    /// edges of the board form one long ring of this kind.
    Junction,
};
inline constexpr std::array ringKinds{RingKind::Block, RingKind::Junction};

constexpr RingKind otherThan(RingKind kind)
{
    return kind == RingKind::Block ? RingKind::Junction : RingKind::Block;
}

/// A board as one-way streets. A cell may be left only along one of its two rings, so a snake keeps
/// to one side within each block, as traffic does. No street crosses an edge, even if the board
/// wraps. Cells are given by their places in row order.
class Rings {
public:
    /// Returns the ways to lay out this board, which are mirror images of each other. There are
    /// none if the board has no cycle through all its cells.
    static std::vector<Rings> layoutsOf(Grid grid);

    Grid grid() const { return m_grid; }
    /// The rings of both kinds are numbered together, from 0 to below this count.
    int count() const { return m_count; }
    int ringOf(int cell, RingKind kind) const { return link(cell, kind).ring; }
    int next(int cell, RingKind kind) const { return link(cell, kind).next; }

private:
    struct Link {
        int next = 0;
        int ring = -1;
    };

    Rings(Grid grid, bool mirrorsX, bool mirrorsY);

    const Link& link(int cell, RingKind kind) const { return m_links[cell][int(kind)]; }
    Link& link(int cell, RingKind kind) { return m_links[cell][int(kind)]; }

    Grid m_grid;
    std::vector<std::array<Link, 2>> m_links;
    int m_count = 0;
};

} // namespace snakelab
