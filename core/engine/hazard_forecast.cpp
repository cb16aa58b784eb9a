#include "core/engine/hazard_forecast.h"

#include <algorithm>

namespace snakelab {

HazardForecast::HazardForecast(const Position& position, const Rules& rules, int maxTurns)
    : m_rule(rules.closesIn || !rules.hasHealth ? HazardRule::Random
                                                : mapOf(rules).info().hazardRule)
{
    // One more place stands for all cells off the board.
    const int places = position.grid.area() + 1;
    m_stride = hasTrails() || hasTimetable() ? places : 0;
    m_counts.resize(places + maxTurns * m_stride);
    const auto note = [&](int ply, const CellBag& hazards) {
        for (const Cell cell : hazards.cells()) {
            if (position.grid.contains(cell)) {
                m_counts[ply * m_stride + position.grid.indexOf(cell)] = hazards.count(cell);
                m_deepest = std::max(m_deepest, hazards.count(cell));
            }
        }
    };
    note(0, position.hazards);
    if (hasTimetable()) {
        Position later = position;
        Rules withoutFood = rules;
        withoutFood.feeding = Feeding::None;
        RandomSource unused(withoutFood, {});
        for (int ply = 1; ply <= maxTurns; ++ply) {
            ++later.turn;
            apply(later, {.hazards = mapOf(rules).update(later, withoutFood, unused).hazards});
            note(ply, later.hazards);
        }
    }
}

void HazardForecast::fade(int ply)
{
    for (int index = ply * m_stride; index < (ply + 1) * m_stride; ++index) {
        m_counts[index] = std::max(m_counts[index - m_stride] - 1, 0);
    }
}

} // namespace snakelab
