#pragma once

#include "core/maps/game_map.h"
#include "core/replay/line.h"

#include <memory>

namespace snakelab {

/// Gives a game its new food and hazards on each turn. In a variation it follows the recording.
///
/// Recorded food appears where its cell is still free, and the mode's minimum is topped up from the
/// seed. Hazards that depend on the snakes are worked out again, and all others keep their recorded
/// schedule. Past the recording's end the map decides. What the twists add always comes from the
/// seed.
class Spawner {
public:
    /// Without a recording, the map decides everything.
    Spawner(Rules rules, Seed seed, std::optional<Line> recorded = {});

    /// Returns what appears in a position that `step` has just left.
    SpawnDelta at(const Position& position);

private:
    struct Scheduled {
        HazardChange change;
        bool onlyAdds;
    };

    SpawnDelta inVariationAt(const Position& position);
    SpawnDelta followRecording(const Position& position);
    SpawnDelta mazeAt(const Position& position);
    std::optional<HazardChange> trailsAt(const Position& position) const;
    std::optional<HazardChange> hazardsAt(const Position& position);

    Rules m_rules;
    RandomSource m_random;
    const GameMap* m_map;
    std::optional<Line> m_recorded;
    std::map<Turn, std::optional<Scheduled>> m_schedule;
};

} // namespace snakelab
