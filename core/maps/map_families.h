#pragma once

#include "core/maps/game_map.h"

#include <memory>

namespace snakelab {

using MapList = std::vector<std::unique_ptr<const GameMap>>;

/// A map with the standard starts and food, and with hazards that two functions decide.
class HazardMap final : public GameMap {
public:
    /// Returns the hazards of the first position, or why the board has no room for them.
    using FirstHazards = Result<std::vector<Cell>> (*)(Grid, const RandomSource&);
    /// Returns how the hazards change in a position that `step` has just left.
    using NextHazards = std::optional<HazardChange> (*)(const Position&, const Rules&,
                                                        const RandomSource&);

    /// Either function may be null.
    HazardMap(MapInfo info, FirstHazards first, NextHazards next)
        : GameMap(std::move(info)), m_first(first), m_next(next)
    {
    }

    std::optional<Problem> setUp(Position& position, const Rules& rules, int snakeCount,
                                 RandomSource& random) const override
    {
        const auto hazards =
            m_first != nullptr ? m_first(position.grid, random) : std::vector<Cell>();
        if (!hazards) {
            return hazards.problem();
        }
        position.hazards = CellBag(position.grid, *hazards);
        return GameMap::setUp(position, rules, snakeCount, random);
    }

private:
    SpawnDelta changes(const Position& position, const Rules& rules,
                       RandomSource& random) const override
    {
        return {newFood(position, rules, random),
                m_next != nullptr ? m_next(position, rules, random) : std::nullopt};
    }

    FirstHazards m_first;
    NextHazards m_next;
};

/// Returns the change that adds these hazards, or none if there are none.
inline std::optional<HazardChange> adding(const Position& position, std::vector<Cell> cells)
{
    return cells.empty() ? std::nullopt
                         : std::optional(HazardChange{position.hazards.size(), std::move(cells)});
}

/// Each of these has a file of its own.
void addPatternMaps(MapList& maps);
void addSpreadingMaps(MapList& maps);
void addWalledMaps(MapList& maps);
void addSoloMaze(MapList& maps);

} // namespace snakelab
