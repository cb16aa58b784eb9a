#include "core/bots/ring_walk.h"

namespace snakelab {

std::optional<RingWalk> RingWalk::of(const Body& body, const Rings& rings)
{
    const Grid grid = rings.grid();
    if (!grid.contains(body.tail())) {
        return std::nullopt;
    }
    RingWalk walk(rings);
    walk.advance(grid.indexOf(body.tail()));
    for (int i = body.size() - 2; i >= 0; --i) {
        // Segments that are stacked on the tail only keep it there for longer.
        if (body[i] != body.tail() || walk.m_moves > 1) {
            if (!grid.contains(body[i]) || !walk.allows(grid.indexOf(body[i]))) {
                return std::nullopt;
            }
            walk.advance(grid.indexOf(body[i]));
        }
        walk.grow();
    }
    return walk;
}

bool RingWalk::allows(int cell) const
{
    return std::ranges::any_of(ringKinds, [&](RingKind kind) {
        return m_rings->next(m_head, kind) == cell && admits(cell, otherThan(kind));
    });
}

int RingWalk::nextPreferring(RingKind kind) const
{
    const int preferred = m_rings->next(m_head, kind);
    return admits(preferred, otherThan(kind)) ? preferred : m_rings->next(m_head, otherThan(kind));
}

void RingWalk::advance(int cell)
{
    m_head = cell;
    ++m_moves;
    for (const RingKind kind : ringKinds) {
        m_exits[m_rings->ringOf(cell, kind)] = {m_moves, m_rings->next(cell, kind)};
    }
}

void RingWalk::grow()
{
    // A snake that fills the board does not count its last segment, so that it follows its tail.
    m_length = std::min(m_length + 1, m_rings->grid().area() - 1);
}

} // namespace snakelab
