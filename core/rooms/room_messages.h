#pragma once

#include "core/json/rules_json.h"
#include "core/replay/replay.h"

#include <variant>

namespace snakelab {

/// The messages of a room, as the manual's page on rooms describes them. This is the version that
/// is sent. Version 1 has the same messages, and is accepted too.
inline constexpr int roomProtocolVersion = 2;
inline constexpr int maxRoomSeats = 4;
inline constexpr int maxRoomSide = 64;
/// A round is left unfinished there.
inline constexpr Turn lastRoomTurn = 20'000;
/// Longer names are cut to this many characters.
inline constexpr std::size_t maxRoomNameLength = 40;

/// The messages that a guest sends to the host.
namespace guest {

struct Create {
    std::string name;
    Rules rules = rulesFor(Mode::Duel);
    /// Each seat is for a guest or a built-in bot. An empty list stands for two guests.
    PerSnake<Player> players;
    std::optional<Seed> seed;
    /// The text of a level file, if the room plays a level.
    std::string level;
    int firstTo = 0;
};
struct Join {
    std::string code;
    std::string name;
    bool watches = false;
    /// Takes back a seat that is waiting for its player.
    std::string token;
    /// The token also takes a seat whose connection still seems to be up.
    bool replaces = false;
    /// The looks that the player wants. An empty one leaves the seat its own.
    std::string colour;
    std::string head;
    std::string tail;
};
struct Ready {
    bool isReady = true;
};
struct Steer {
    Steering steering{};
};
/// The room's owner gives an empty seat to a bot, or a bot's seat to a guest.
struct Assign {
    SnakeId seat{};
    SeatSpec holder;
};
struct Leave {};
/// A `create` or `join` of which nothing else is read.
struct OtherVersion {};

using Message = std::variant<Create, Join, Ready, Steer, Assign, Leave, OtherVersion>;

} // namespace guest

/// The messages that the host sends to a guest.
namespace host {

struct Welcome {
    std::string code;
    /// A watcher has no seat.
    std::optional<SnakeId> seat;
    std::string token;
};

enum class SeatState { Open, Waiting, Ready, Away, Bot };
enum class Phase { Lobby, Countdown, Playing };

struct Lobby {
    Phase phase = Phase::Lobby;
    /// 3, 2, 1 in the countdown, else 0.
    int count = 0;
    std::string mode;
    int width = 0;
    int height = 0;
    /// `roundsWon` is the room's score.
    PerSnake<Player> players;
    PerSnake<SeatState> states;
    std::optional<SnakeId> owner;
    int watchers = 0;
    Twists twists;
    /// The apples that win a round, or 0.
    int goal = 0;
};
/// A `.snake` file of the round so far.
struct Game {
    std::string file;
};
/// The line of that file which adds a turn.
struct NextTurn {
    std::string line;
};

enum class Reason {
    UnknownCode,
    RoomFull,
    Version,
    ServerFull,
    BadSetup,
    BadMessage,
    TooFrequent,
    Replaced,
    Closed,
    /// A reason that only a later version of the program knows.
    Other
};
struct Refused {
    Reason reason{};
    /// An explanation in English.
    std::string detail;
};

using Message = std::variant<Welcome, Lobby, Game, NextTurn, Refused>;

} // namespace host

std::string jsonOf(const guest::Message& message);
std::string jsonOf(const host::Message& message);
Result<guest::Message> readGuestMessage(std::string_view text);
Result<host::Message> readHostMessage(std::string_view text);

/// They check what a host sends as a file is checked. After a problem `replay` is as it was.
Result<Replay> readRound(const host::Game& game);
[[nodiscard]] std::optional<Problem> addTurn(Replay& replay, const host::NextTurn& turn);

} // namespace snakelab
