#pragma once

#include "core/rules/position.h"

#include <chrono>

namespace snakelab {

/// What rooms allow, and how long they wait. Tests use other values.
struct RoomLimits {
    using Duration = std::chrono::milliseconds;

    int rooms = 500;
    int connections = 2000;
    /// The most watchers in one room.
    int watchers = 32;
    std::size_t messageBytes = 8192;
    int messagesPerSecond = 100;
    int wrongCodes = 3;
    /// What may wait to be sent on a connection, beyond the largest message.
    std::int64_t backlogBytes = std::int64_t{256} << 10;
    std::size_t hostMessageBytes = std::size_t{8} << 20;

    /// The most rounds that a guest accepts from a host in a minute.
    int roundsPerMinute = 40;

    /// The time that a connection has to get into a room.
    Duration greeting{10'000};
    /// A connection that answers no ping for this long is dropped.
    Duration silence{15'000};
    /// How long a seat waits for a player who was dropped, outside a round.
    Duration grace{60'000};
    Duration countStep{1000};
    /// A round is left unfinished this many turns after its last guest went out.
    Turn turnsWithoutGuests = 500;
};

} // namespace snakelab
