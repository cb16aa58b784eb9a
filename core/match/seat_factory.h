#pragma once

#include "core/engine/search_limits.h"
#include "core/match/seat.h"
#include "core/replay/recorded_moves.h"

namespace snakelab {

using Seats = PerSnake<std::unique_ptr<Seat>>;
/// Makes the seat of a Battlesnake server. The network lies outside this folder: see `httpSeats`.
using ServerSeats = std::function<std::unique_ptr<Seat>(const SeatSpec& server)>;

/// What some kinds of seat need besides their `SeatSpec`.
struct SeatContext {
    ServerSeats serverSeats;
    /// The moves for `SeatSpec::Recorded`. Where they run out, the careful bot takes over.
    std::optional<RecordedMoves> recorded;
    /// Whether built-in bots think on other threads than the one that plays the match.
    bool thinksInBackground = false;
    SearchLimits championLimits;
};

/// Makes a seat for each spec. It fails for an unknown seat, or one whose context is missing.
Result<Seats> makeSeats(const PerSnake<SeatSpec>& specs, const SeatContext& context = {});
PerSnake<SeatSpec> seatsOf(const PerSnake<Player>& players);
/// Returns the problem if one of the seats cannot be told what is on this board.
std::optional<Problem> validateSeats(const PerSnake<SeatSpec>& specs, const Position& position,
                                     const Rules& rules);

/// Forks the shown line at `turn`, and makes the seats that play on from there. The moves that
/// followed are those of `SeatSpec::Recorded`. After a problem `replay` is of no use.
Result<Seats> forkAndSeat(Replay& replay, Turn turn, const PerSnake<SeatSpec>& specs,
                          SeatContext context);

/// A file holds no address and no command. This gives each player that was a server the one of
/// `servers` that has its name, or else the next that has no name. Returns the names of those that
/// are left without.
std::vector<Text> seatServersAgain(PerSnake<Player>& players, const PerSnake<Player>& servers);

} // namespace snakelab
