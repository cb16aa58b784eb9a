#include "core/replay/spawner.h"

#include "core/maps/trails.h"
#include "core/maps/twists.h"

namespace snakelab {

Spawner::Spawner(Rules rules, Seed seed, std::optional<Line> recorded)
    : m_rules(std::move(rules)), m_random(m_rules, seed), m_map(&mapOf(m_rules)),
      m_recorded(std::move(recorded))
{
}

SpawnDelta Spawner::at(const Position& position)
{
    SpawnDelta spawns =
        m_recorded ? inVariationAt(position) : m_map->update(position, m_rules, m_random);
    if (!m_rules.twists.isEmpty()) {
        addTwists(spawns, position, m_rules, m_random.seed());
    }
    return spawns;
}

SpawnDelta Spawner::inVariationAt(const Position& position)
{
    const HazardRule rule = m_map->info().hazardRule;

    SpawnDelta spawns;
    if (position.turn > m_recorded->lastTurn()) {
        spawns = m_map->update(position, m_rules, m_random);
    } else {
        spawns = rule == HazardRule::Mazes ? mazeAt(position) : followRecording(position);
    }
    if (rule == HazardRule::Trails && !m_rules.closesIn) {
        spawns.hazards = trailsAt(position);
    }
    return spawns;
}

SpawnDelta Spawner::followRecording(const Position& position)
{
    SpawnDelta spawns;
    if (m_recorded->hasTurn(position.turn)) {
        const TurnRecord record = m_recorded->record(position.turn);
        for (const Cell cell : record.spawns.food) {
            const bool hasRoom =
                m_rules.feeding != Feeding::Fixed ||
                position.food.size() + std::ssize(spawns.food) < leastFoodOf(m_rules);
            if (hasRoom && position.isBare(cell) && std::ranges::count(spawns.food, cell) == 0) {
                spawns.food.push_back(cell);
            }
        }
        if (record.spawns.hazards || record.correction) {
            spawns.hazards = hazardsAt(position);
        }
    }
    spawns.food = m_map->foodInVariation(position, m_rules, m_random, std::move(spawns.food));
    return spawns;
}

/// A level that is reached on the turn on which the recording reached it has the recorded maze.
SpawnDelta Spawner::mazeAt(const Position& position)
{
    SpawnDelta own = m_map->update(position, m_rules, m_random);
    SpawnDelta recorded = m_recorded->record(position.turn).spawns;
    if (own.isEmpty() || own.snake != recorded.snake || own.removedFood != recorded.removedFood) {
        return own;
    }
    recorded.hazards = changeBetween(position.hazards.cells(),
                                     m_recorded->positionAt(position.turn).hazards.cells());
    return recorded;
}

/// Some recordings leave out the notes above the board. Where a variation leaves such a recording,
/// they are made from the recorded snakes.
std::optional<HazardChange> Spawner::trailsAt(const Position& position) const
{
    Position noted = position;
    if (m_recorded->hasTurn(position.turn - 1) &&
        std::ranges::all_of(position.hazards.cells(),
                            [&](Cell cell) { return position.grid.contains(cell); })) {
        if (const Position before = m_recorded->positionAt(position.turn - 1);
            before.hazards == position.hazards) {
            apply(noted, {.hazards = HazardChange{noted.hazards.size(), notesFor(before)}});
        }
    }
    return changeBetween(position.hazards.cells(), nextTrails(noted));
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
