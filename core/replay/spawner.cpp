#include "core/replay/spawner.h"

#include "core/maps/food.h"
#include "core/maps/twists.h"

namespace snakelab {

Spawner::Spawner(Rules rules, Seed seed, std::optional<Line> recorded)
    : m_rules(std::move(rules)), m_seed(seed), m_map(&mapOf(m_rules)),
      m_recorded(std::move(recorded))
{
}

SpawnDelta Spawner::at(const Position& position)
{
    SpawnDelta spawns = foodAndHazardsAt(position);
    if (m_rules.twists != Twists()) {
        addTwists(spawns, position, m_rules, m_seed);
    }
    return spawns;
}

SpawnDelta Spawner::foodAndHazardsAt(const Position& position)
{
    if (!m_recorded || position.turn > m_recorded->lastTurn()) {
        return m_map->update(position, m_rules, m_seed);
    }
    SpawnDelta spawns;
    if (m_recorded->hasTurn(position.turn)) {
        const TurnRecord record = m_recorded->record(position.turn);
        for (const Cell cell : record.spawns.food) {
            const bool hasRoom =
                m_rules.feeding != Feeding::Fixed ||
                position.food.size() + std::ssize(spawns.food) < m_rules.minimumFood;
            if (hasRoom && position.vacantSet.contains(cell) && !position.hasMealAt(cell) &&
                std::ranges::count(spawns.food, cell) == 0) {
                spawns.food.push_back(cell);
            }
        }
        if (record.spawns.hazards || record.correction) {
            spawns.hazards = hazardsAt(position);
        }
    }
    const int missing =
        m_rules.minimumFood - position.food.size() - static_cast<int>(spawns.food.size());
    if (m_rules.feeding != Feeding::None && missing > 0) {
        Position fed = position;
        apply(fed, {spawns.food});
        Dice dice = foodDice(position, m_rules, m_seed);
        std::ranges::copy(drawFood(fed, m_rules, missing, dice), std::back_inserter(spawns.food));
    }
    return spawns;
}

std::optional<HazardChange> Spawner::hazardsAt(const Position& position)
{
    const auto [entry, isNew] = m_schedule.try_emplace(position.turn);
    if (isNew) {
        const CellBag before = m_recorded->positionAt(position.turn - 1).hazards;
        if (const auto change = changeBetween(
                before.cells(), m_recorded->positionAt(position.turn).hazards.cells())) {
            entry->second = Scheduled{*change, change->kept == before.size()};
        }
    }
    if (!entry->second) {
        return std::nullopt;
    }
    // Hazards that someone placed by hand outlive a change that only adds.
    const auto& [change, onlyAdds] = *entry->second;
    return HazardChange{onlyAdds ? position.hazards.size()
                                 : std::min(change.kept, position.hazards.size()),
                        change.added};
}

} // namespace snakelab
