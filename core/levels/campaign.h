#pragma once

#include "core/match/setup.h"

namespace snakelab {

/// The two campaigns follow each other in one list, and each has this many levels.
inline constexpr int levelsPerCampaign = 24;

/// The numbered levels in `resources/levels`, from easy to hard. Each is named after its file.
const std::vector<Setup>& campaign();
/// The levels there that have no goal, and are played for a high score.
const std::vector<Setup>& mazes();
/// Returns the place of a level in the campaign.
std::optional<int> placeInCampaign(std::string_view name);

/// Returns the built-in level of this name, or else the level in the file at this path.
Result<Setup> findLevel(const std::string& nameOrPath);

/// These two are translated for the built-in levels, and stay as they are for all others.
Text titleOf(const LevelInfo& level);
Text hintOf(const LevelInfo& level);

} // namespace snakelab
