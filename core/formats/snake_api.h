#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// The bodies of the Battlesnake HTTP API, other than the requests that we write.

inline constexpr std::size_t largestReply = std::size_t{64} << 10;
/// In characters.
inline constexpr std::size_t longestShout = 256;
/// The characters of a reply that are recorded with its turn.
inline constexpr std::size_t longestRawReply = 8192;

/// What a snake says of itself at `GET /`.
struct SnakeDetails {
    std::string author;
    std::string colour;
    std::string head;
    std::string tail;
    std::string version;

    /// Gives `player` the colour, head and tail that the snake has stated.
    void dress(Player& player) const;
    bool operator==(const SnakeDetails&) const = default;
};

Result<SnakeDetails> readSnakeDetails(std::string_view body);
std::string detailsJson(const SnakeDetails& details);

/// Any bytes, as they are recorded.
std::string rawReplyOf(std::string_view body);
/// What a 200 reply to `/move` comes to. It has no latency yet.
Answer readMoveReply(std::string_view body);
std::string moveReplyJson(Direction move);

struct MoveRequest {
    Replay replay;
    SnakeId you;
};

Result<MoveRequest> readMoveRequest(std::string_view body);
/// Why the body of `/start` or `/end` is none, if it is not.
std::optional<Problem> refusalOfNotice(std::string_view body);

} // namespace snakelab
