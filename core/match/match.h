#pragma once

#include "core/match/seat.h"
#include "core/replay/fork_world.h"
#include "core/replay/replay.h"

namespace snakelab {

using Seats = PerSnake<std::unique_ptr<Seat>>;

/// Makes the seat of the snake at a URL. The network lies outside this folder: see `httpSeats`.
using UrlSeats = std::function<std::unique_ptr<Seat>(const std::string& url)>;

/// A built-in bot or a snake for each player that names one, and a keyboard for every other.
Seats seatsFor(const PerSnake<Player>& players, const UrlSeats& urlSeats = {});

/// The seat of a snake that keeps to its recorded moves, beside `Player::personSeat` and the bots.
inline constexpr std::string_view recordedSeat = "recorded";

/// Seats by name, for playing on after `turn`. A recorded seat plays `script`, and `careful` once
/// that has run out.
Seats seatsFor(const PerSnake<std::string>& names, const Script& script, Turn turn,
               const UrlSeats& urlSeats = {});

/// Asks the seats and plays turns. It keeps no position and records nothing.
class Match {
public:
    Match(Rules rules, Seed seed, Seats seats);
    explicit Match(const Replay& replay);
    /// In a variation, the world follows the recording as far as that goes.
    Match(const Replay& replay, Seats seats);

    /// The snakes are asked one after the other, and not all at once.
    void askInTurn() { m_asksInTurn = true; }

    /// Whether every living snake's answer to the replay's last position is at hand. If not, `wake`
    /// is called when one arrives. Only snakes at URLs need this.
    bool prepare(const Replay& replay, const Wake& wake);
    /// Tells every seat, once, that the game is over. Returns whether all have been told.
    bool finish(const Replay& replay);

    /// Takes the answers, moves `position` on by one turn, and returns what happened.
    TurnRecord playTurn(Position& position);

    /// Null where the seat is not a person's.
    KeyboardSeat* keyboard(SnakeId id) const;

private:
    Rules m_rules;
    Seed m_seed;
    Seats m_seats;
    ForkWorld m_world;
    bool m_asksInTurn = false;
};

/// Whether a turn can follow: the game has not ended or reached the limit of turns.
bool goesOn(const Position& position, const Rules& rules);

} // namespace snakelab
