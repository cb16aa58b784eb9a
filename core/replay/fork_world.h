#pragma once

#include "core/replay/line.h"

#include <memory>

namespace snakelab {

/// What the world does in a game that has left its recording.
///
/// Recorded food appears where its cell is still free, and the mode's minimum is topped up from the
/// seed. Hazards keep their recorded schedule, so any map can be forked. Past the recording's end
/// the mode decides: food follows it, royale goes on closing in, and other hazards stay as they
/// are.
class ForkWorld {
public:
    /// Without a recording it is the mode's own world.
    ForkWorld(Rules rules, Seed seed, std::shared_ptr<const Line> recorded = {});

    /// For a position that `step` has just left.
    World at(const Position& position);

private:
    struct Scheduled {
        HazardChange change;
        bool onlyAdds;
    };

    std::optional<HazardChange> hazardsAt(const Position& position);

    Rules m_rules;
    Seed m_seed;
    std::shared_ptr<const Line> m_recorded;
    std::map<Turn, std::optional<Scheduled>> m_schedule;
};

} // namespace snakelab
