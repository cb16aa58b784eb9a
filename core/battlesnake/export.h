#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// Takes a long text piece by piece. It returns false to stop the writer.
using Sink = std::function<bool(std::string_view piece)>;

/// Returns the problem if a request cannot tell a snake what is on this board. It is told walls as
/// deadly hazards, and the bonus as food.
std::optional<Problem> validateForServers(const Position& position, const Rules& rules);

/// The body of the `/move` request that `you` gets in this position of the replay.
std::string requestFor(const Replay& replay, const Position& position, SnakeId you);

/// The same as a snake is sent it. How the game began and how fast it runs is nothing to a snake,
/// so in the Battlesnake modes this has the official keys and no other.
std::string sentRequestFor(const Replay& replay, const Position& position, SnakeId you);

/// Returns that for each living snake. It is quicker than asking for them one by one.
PerSnake<std::string> sentRequestsFor(const Replay& replay, const Position& position);

/// The game as `battlesnake play --output` writes it.
void writeOutputFile(const Replay& replay, const Sink& sink);

} // namespace snakelab
