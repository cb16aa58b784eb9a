#pragma once

#include "core/match/setup.h"

namespace snakelab {

/// The twists that have a game of their own in the list of games.
inline constexpr std::array featuredTwists{Twist::Peaceful, Twist::Keys, Twist::Poison,
                                           Twist::Flying,   Twist::Swap, Twist::Statues,
                                           Twist::Pairs};

/// Returns the name of the kind of game that a setup is. Each kind has its own card and is
/// remembered by itself. It is the name of the mode or of its one featured twist, or `blend`,
/// `race`, `two-people` or `free-for-all`.
std::string kindOfGame(const Setup& setup);

/// These two are for the card of the setup's kind.
Text titleOfKind(const Setup& setup);
Text descriptionOfKind(const Setup& setup);

} // namespace snakelab
