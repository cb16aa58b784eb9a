#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// The bodies of the Battlesnake HTTP API, other than the requests that we write.

inline constexpr std::size_t maxReplyBytes = std::size_t{1} << 20;
/// Longer shouts are cut to this many characters.
inline constexpr std::size_t maxShoutLength = 256;

/// What a snake says of itself at `GET /`.
struct SnakeDetails {
    std::string author;
    std::string colour;
    std::string head;
    std::string tail;
    std::string version;

    /// Gives `player` the colour, head and tail that the snake has stated.
    void applyLooks(Player& player) const;
    bool operator==(const SnakeDetails&) const = default;
};

Result<SnakeDetails> readSnakeDetails(std::string_view body);
std::string detailsJson(const SnakeDetails& details);

/// Reads the body of a reply to `/move` as the engine of that dialect does. The caller fills in the
/// latency.
Answer readMoveReply(std::string_view body, Dialect dialect = Dialect::Engine);
std::string moveReplyJson(Direction move);

struct MoveRequest {
    Replay replay;
    SnakeId you;
};

Result<MoveRequest> readMoveRequest(std::string_view body);
/// Checks the body of a `/start` or `/end` request. Returns the problem if it is malformed.
std::optional<Problem> validateNotification(std::string_view body);

} // namespace snakelab
