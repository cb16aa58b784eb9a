#pragma once

#include "core/match/match.h"
#include "core/net/snake_client.h"

namespace snakelab {

/// Seats for Battlesnake servers. Each sends `/start` before its first move and `/end` after the
/// game, and calls its snake only when it is asked to prepare.
ServerSeats httpSeats(const TimeoutOverride& timeoutOverride = {},
                      const std::shared_ptr<SnakePool>& pool = SnakePool::common());

/// The time for `GET /` where no game is waiting. A hosted snake may have to wake up.
inline constexpr std::chrono::seconds detailsTimeout{5};

/// Asks all servers at once for their colour, head and tail, and waits for them. It fails for a
/// command that does not get ready and, with `mustAnswer`, for any snake that is down. Other faults
/// go to `note`.
std::optional<Problem> fetchLooks(PerSnake<Player>& players, std::chrono::milliseconds timeout,
                                  bool mustAnswer, const Progress& progress = {},
                                  const std::function<void(const Text&)>& note = {});

/// Starts a snake that has a command, and returns the problem if it does not get ready.
std::optional<Problem> awaitCommand(const SeatSpec& server, const Progress& progress);

} // namespace snakelab
