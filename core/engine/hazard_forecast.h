#pragma once

#include "core/maps/game_map.h"

namespace snakelab {

/// The hazards on each cell for each turn of a search, as far as the map lets anybody know them.
/// From the first change that chance decides, none is foreseen. Cells are given in row order.
class HazardForecast {
public:
    HazardForecast(const Position& position, const Rules& rules, int maxTurns);

    /// Returns the hazards that a move onto this place meets once `ply` turns have been played.
    int at(int ply, int place) const { return m_counts[ply * m_stride + place]; }
    /// Returns the highest stack on any turn. Trails have no such limit.
    int deepest() const { return hasTrails() ? maxHealth : m_deepest; }

    /// With trails, a turn's hazards are known only when it has been played. They are those of the
    /// turn before after `fade`, and with `addTrail` for each tail that has moved.
    bool hasTrails() const { return m_rule == HazardRule::Trails; }
    bool hasTimetable() const { return m_stride > 0 && !hasTrails(); }
    void fade(int ply);
    void addTrail(int ply, int place, int depth) { m_counts[ply * m_stride + place] += depth; }

private:
    HazardRule m_rule;
    /// The distance between the counts of two turns. It is 0 where they never change.
    int m_stride = 0;
    std::vector<int> m_counts;
    int m_deepest = 0;
};

} // namespace snakelab
