#include "core/engine/hazard_forecast.h"

#include <algorithm>

namespace snakelab {

namespace {

/// Returns the hazards' changes on the next turns, for as long as every seed gives the same.
std::vector<std::optional<HazardChange>> certainChanges(Position later, Rules rules, int turns)
{
    constexpr std::uint64_t seedsTried = 16;
    rules.feeding = Feeding::None;
    const GameMap& map = mapOf(rules);
    const auto changeWith = [&](std::uint64_t seed) {
        RandomSource random(rules, Seed{seed});
        return map.update(later, rules, random).hazards;
    };
    std::vector<std::optional<HazardChange>> changes;
    while (std::ssize(changes) < turns) {
        ++later.turn;
        auto change = changeWith(0);
        for (std::uint64_t seed = 1; change && seed < seedsTried; ++seed) {
            if (changeWith(seed) != change) {
                return changes;
            }
        }
        apply(later, {.hazards = change});
        changes.push_back(std::move(change));
    }
    return changes;
}

} // namespace

HazardForecast::HazardForecast(const Position& position, const Rules& rules, int maxTurns)
    : m_rule(rules.closesIn || !rules.hasHealth ? HazardRule::Fixed
                                                : mapOf(rules).info().hazardRule)
{
    const auto changes = m_rule == HazardRule::Timetable
                             ? certainChanges(position, rules, maxTurns)
                             : std::vector<std::optional<HazardChange>>();
    const bool changesAtAll =
        std::ranges::any_of(changes, [](const auto& change) { return change.has_value(); });

    // One more place stands for all cells off the board.
    const int places = position.grid.area() + 1;
    m_stride = hasTrails() || changesAtAll ? places : 0;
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
    if (changesAtAll) {
        Position later = position;
        for (int ply = 1; ply <= maxTurns; ++ply) {
            if (ply <= std::ssize(changes)) {
                apply(later, {.hazards = changes[ply - 1]});
            }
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
