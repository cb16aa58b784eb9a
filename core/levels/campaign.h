#pragma once

#include "core/match/setup.h"

namespace snakelab {

/// The levels in `resources/levels`, from easy to hard. Each is named after its file.
const std::vector<Setup>& campaign();
/// Returns the place of a level in the campaign.
std::optional<int> placeInCampaign(std::string_view name);

/// Returns the campaign's level of this name, or else the level in the file at this path.
Result<Setup> findLevel(const std::string& nameOrPath);

/// These two are translated for the built-in levels, and stay as they are for all others.
Text titleOf(const LevelInfo& level);
Text hintOf(const LevelInfo& level);
/// Returns the name of one of `twistNames` for people.
Text twistTitle(std::string_view name);

} // namespace snakelab
