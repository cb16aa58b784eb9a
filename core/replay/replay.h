#pragma once

#include "core/base/result.h"
#include "core/replay/line.h"
#include "core/replay/move_table.h"
#include "core/replay/seat_spec.h"
#include "core/rules/dice.h"
#include "core/rules/outcome.h"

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
    SeatSpec seat;
    /// Rounds won before this game, over its rematches.
    int roundsWon = 0;

    bool isPerson() const { return seat.is<SeatSpec::Person>(); }
    bool isServer() const { return seat.isServer(); }

    bool operator==(const Player&) const = default;
};

/// The name, colour, head and tail that a seat starts with.
Player defaultPlayer(SnakeId id, const SeatSpec& seat);
/// Returns a default player whose name is free, and whose colour the fewest of these have.
Player newcomerAmong(const PerSnake<Player>& players, const SeatSpec& seat);

/// A player's name, with " (2)" added if it is the second of that name.
std::string numberedNameOf(const PerSnake<Player>& players, SnakeId id);
/// The same as it is shown to the user, and "#2" for a player without a name.
std::string nameOf(const PerSnake<Player>& players, SnakeId id);

inline constexpr std::chrono::milliseconds defaultTimeout{500};

/// The two ways in which engines word a request.
enum class Dialect {
    /// Eliminated snakes leave `board.snakes`.
    Engine,
    /// The live arena keeps them there, frozen and unmarked.
    Arena,
};

/// What is known about a game besides its turns.
struct GameInfo {
    std::string id;
    Seed seed{};
    PerSnake<Player> players;
    /// The time a snake had for a move.
    std::chrono::milliseconds timeout = defaultTimeout;
    /// When the game began, in ISO 8601; empty where it is not known.
    std::string date;
    /// It is set if the game was stepped by hand or played on from an earlier turn, so that it
    /// counts for no score.
    bool isPractice = false;
    /// The result that a recording states, or that a round was given. It outranks the one that the
    /// last position shows.
    std::optional<Outcome> statedOutcome;
    /// What was assumed, skipped or missing when the game was read.
    std::vector<Text> notes;
    /// The snake that all requests of a recording were sent to, if there is one.
    std::optional<SnakeId> you;
    /// Requests about this game are worded as its own were.
    Dialect dialect = Dialect::Engine;
    /// The rounds that win the match that this game is part of, or 0 if it is part of none.
    int firstTo = 0;
    /// For a game of an arena, the plan of its run as a JSON object. See `saved_run.h`.
    std::string run;

    bool operator==(const GameInfo&) const = default;
};

enum class LineId : int {};

/// What the user has noted on the turns of a line.
struct Annotations {
    std::map<Turn, std::string> comments;
    std::set<Turn> bookmarks;

    bool operator==(const Annotations&) const = default;
};

/// One of a game's lines, with its place in the tree of lines and what is kept with it.
struct Variation {
    Line line;
    LineId id{};
    /// The main line has no parent.
    std::optional<LineId> parent;
    std::string name;
    Turn forkTurn = 0;
    /// Whether it is the game as it happened, which no edit changes.
    bool isRecorded = true;
    /// Moves past the line's end. An edit that lets the game go on brings them back.
    MoveTable spareMoves;
    CopyOnWrite<Annotations> annotations;

    bool operator==(const Variation&) const = default;
};

/// A game, finished or still being played, with all its lines. A copy shares the turns and the
/// annotations, so it costs little however long the game is. `variations.h` changes the tree.
struct Replay {
    Replay(GameInfo gameInfo, Line recorded);

    GameInfo info;
    /// At least one, in the order of their ids.
    std::vector<Variation> variations;
    /// The variation that views show and edits change.
    LineId shownId{};

    /// Returns null if there is no variation with this id.
    const Variation* find(LineId id) const;
    const Variation& shown() const { return *find(shownId); }
    Variation& shown() { return variations[find(shownId) - variations.data()]; }
    const Line& line() const { return shown().line; }
    Line& line() { return shown().line; }
    const Annotations& annotations() const { return *shown().annotations; }
    Annotations& editAnnotations() { return shown().annotations.edit(); }

    const Rules& rules() const { return line().rules(); }
    /// Returns how the game ended, or nothing if it is not over.
    std::optional<Outcome> outcome() const;
    /// The rounds that a player has won, with this one if `position` ends it.
    int roundsWon(const Position& position, SnakeId id) const;
    /// The time that the shown line takes to play at the speed of its rules.
    std::chrono::milliseconds playingTime() const;
    /// Returns the player who has won the match with this game.
    std::optional<SnakeId> matchWinner() const;
    /// Returns whether its first position was drawn, and is not one that its rules would make.
    bool isLevel() const;
    /// A player's points in the mode's own measure.
    int score(const Position& position, SnakeId id) const;
    std::string nameOf(SnakeId id) const { return snakelab::nameOf(info.players, id); }
    /// Returns the snake with this id, or else the only one that has this name or is shown with it.
    /// Failing both, "you" names `info.you`.
    Result<SnakeId> findSnake(std::string_view idOrName) const;
    /// Returns the snake that is likeliest to be the user's: the one that the game says so of, a
    /// person's, one that has one of the user's own names, or a server's among built-in bots.
    SnakeId ownSnake(std::span<const std::string> ownNames = {}) const;

    bool operator==(const Replay&) const = default;
};

} // namespace snakelab
