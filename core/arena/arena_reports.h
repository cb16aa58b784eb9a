#pragma once

#include "core/arena/challenges.h"

namespace snakelab {

/// The arena's results in words, for window and terminal, and as JSON, whose keys may only be added
/// to.

/// "Games: 1000. Turns: 80412. Draws: 31. Unfinished: 0. First seed: 7." Further lines may follow.
Text describe(const ArenaResult& result);
/// "Turn 57: hit the wall".
Text describe(const Loss& loss);
/// "9 of 10, with 9 needed".
Text describe(const ChallengeResult& result);

/// The table of standings: the headings, then a row for each seat.
std::vector<std::vector<Text>> standingsTable(const ArenaResult& result);
/// The points that each row's seat has taken from each column's. It is empty unless the run is a
/// round robin or a gauntlet.
std::vector<std::vector<Text>> crossTable(const ArenaResult& result);
/// "new is better than old. Difference: +52 Elo (95 % interval +18 to +88)."
Text describeComparison(const ArenaResult& result);
/// Adds that second sentence to a verdict.
Text withDifference(Text verdict, double elo, Interval interval);
/// "hit the wall ×3, starved ×1", the commonest first.
Text describeDeaths(const Standing& standing);

std::string arenaJson(const ArenaResult& result);
std::string comparisonJson(const ArenaResult& result);
std::string challengeJson(const ChallengeResult& result);

} // namespace snakelab
