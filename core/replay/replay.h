#pragma once

#include "core/base/result.h"
#include "core/replay/line.h"
#include "core/replay/script.h"
#include "core/rules/ending.h"

#include <set>

namespace snakelab {

/// Who plays a snake and how it looks. All of it may come from a stranger's file.
struct Player {
    std::string id;
    std::string name;
    /// "#rrggbb". Any other colour, and an unknown head or tail, is drawn as the default.
    std::string colour;
    std::string head;
    std::string tail;
    /// "person", "guest", a built-in bot's name, a snake's URL, or empty where it is not known. A
    /// URL may hold a secret, and a stranger's must not be called, so in a file it is "http".
    std::string seat;
    /// Rounds won before this game, over its rematches.
    int roundsWon = 0;

    static constexpr std::string_view personSeat = "person";
    /// A person or program that plays over the network, in a room.
    static constexpr std::string_view guestSeat = "guest";
    static bool isUrl(std::string_view seat) { return seat.find("://") != std::string_view::npos; }
    bool isPerson() const { return seat == personSeat; }
    bool hasUrl() const { return isUrl(seat); }
    /// The seat as it may stand in a file.
    std::string storedSeat() const { return hasUrl() ? "http" : seat; }
    bool operator==(const Player&) const = default;
};

/// A player's name, or "#2" for one without. Players of one name are numbered.
std::string nameOf(const PerSnake<Player>& players, SnakeId id);

inline constexpr std::chrono::milliseconds usualTimeout{500};

/// What is known about a game besides its turns.
struct GameInfo {
    std::string id;
    Seed seed{};
    PerSnake<Player> players;
    /// The time a snake had for a move.
    std::chrono::milliseconds timeout = usualTimeout;
    /// When the game began, in ISO 8601; empty where it is not known.
    std::string date;
    /// Played on from an earlier turn, so it counts for no score.
    bool isPractice = false;
    /// The result that a recording states. It outranks the one that the last position shows.
    std::optional<Ending> statedEnding;
    /// What was assumed, skipped or missing when the game was read.
    std::vector<Text> notes;

    bool operator==(const GameInfo&) const = default;
};

enum class LineId : int {};

/// A line's place in the tree of a game's lines, and what is kept with it.
struct Branch {
    LineId id{};
    /// None for the main line.
    std::optional<LineId> parent;
    std::string name;
    Turn forkTurn = 0;
    /// The game as it happened, which no edit changes.
    bool isRecorded = true;
    /// Moves past the line's end. An edit that lets the game go on brings them back.
    Script spareMoves;
    std::set<Turn> bookmarks;

    bool operator==(const Branch&) const = default;
};

/// A line that is not being shown.
struct Variation {
    Branch branch;
    std::shared_ptr<const Line> line;
    std::map<Turn, std::string> comments;

    bool operator==(const Variation& other) const
    {
        return branch == other.branch && *line == *other.line && comments == other.comments;
    }
};

/// A game, finished or still being played. `line`, `comments` and `branch` are those of the line
/// that is shown: see `variations.h`.
struct Replay {
    GameInfo info;
    Line line;
    /// Remarks on single turns.
    std::map<Turn, std::string> comments;
    Branch branch;
    /// By id.
    std::vector<Variation> others;

    const Rules& rules() const { return line.rules(); }
    /// None for a game that is not over.
    std::optional<Ending> ending() const;
    /// The rounds that a player has won, with this one if `position` ends it.
    int roundsWon(const Position& position, SnakeId id) const;
    /// A player's points in the mode's own measure.
    int score(const Position& position, SnakeId id) const;
    std::string nameOf(SnakeId id) const { return snakelab::nameOf(info.players, id); }
    /// The snake with this id, or else the only one with this name.
    Result<SnakeId> findSnake(std::string_view idOrName) const;

    bool operator==(const Replay&) const = default;
};

} // namespace snakelab
