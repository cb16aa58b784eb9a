#pragma once

#include "core/match/match.h"
#include "core/net/snake_client.h"

namespace snakelab {

/// Seats for snakes at URLs. Each sends `/start` before its first move and `/end` after the game,
/// and calls its snake only when it is asked to prepare. It belongs to the thread that made it.
UrlSeats httpSeats(const TimeoutOverride& timeoutOverride = {});

/// Waits, for a second at most, until the `/end` of every abandoned game has been delivered. Call
/// it before the program quits.
void waitForFarewells();

/// Asks all players at URLs at once for their colour, head and tail, and waits for them. Returns
/// what is wrong with those that do not answer.
std::vector<Problem> fetchLooks(PerSnake<Player>& players, std::chrono::milliseconds timeout);

} // namespace snakelab
