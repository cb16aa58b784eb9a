#pragma once

#include "core/match/seat.h"
#include "core/replay/fork_world.h"
#include "core/replay/replay.h"

namespace snakelab {

using Seats = PerSnake<std::unique_ptr<Seat>>;

/// A built-in bot for each player that names one, and a keyboard for every other.
Seats seatsFor(const PerSnake<Player>& players);

/// The seat of a snake that keeps to its recorded moves, beside `Player::personSeat` and the bots.
inline constexpr std::string_view recordedSeat = "recorded";

/// Seats by name, for playing on after `turn`. A recorded seat plays `script`, and `careful` once
/// that has run out.
Seats seatsFor(const PerSnake<std::string>& names, const Script& script, Turn turn);

/// Asks the seats and plays turns. It keeps no position and records nothing.
class Match {
public:
    Match(Rules rules, Seed seed, Seats seats);
    explicit Match(const Replay& replay);
    /// In a variation, the world follows the recording as far as that goes.
    Match(const Replay& replay, Seats seats);

    /// Whether every living snake's answer is at hand. If not, `wake` is called when one arrives.
    bool prepare(const Position& position, const std::function<void()>& wake);

    /// Takes the answers, moves `position` on by one turn, and returns what happened.
    TurnRecord playTurn(Position& position);

    /// Null where the seat is not a person's.
    KeyboardSeat* keyboard(SnakeId id) const;

private:
    Rules m_rules;
    Seed m_seed;
    Seats m_seats;
    ForkWorld m_world;
};

/// Whether a turn can follow: the game has not ended or reached the limit of turns.
bool goesOn(const Position& position, const Rules& rules);

} // namespace snakelab
