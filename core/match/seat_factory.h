#pragma once

#include "core/engine/search.h"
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
    /// If it is set, built-in bots think through it, and not on the thread that plays the match.
    Executor executor;
    SearchLimits championLimits;
};

/// Makes a seat for each spec. It fails for an unknown seat, or one whose context is missing.
Result<Seats> makeSeats(const PerSnake<SeatSpec>& specs, const SeatContext& context = {});
PerSnake<SeatSpec> seatsOf(const PerSnake<Player>& players);
/// Returns the problem if one of the seats cannot be told what is on this board.
std::optional<Problem> validateSeats(const PerSnake<SeatSpec>& specs, const Position& position,
                                     const Rules& rules);

} // namespace snakelab
