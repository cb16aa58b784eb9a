#pragma once

#include "core/match/seat.h"
#include "core/match/seat_factory.h"
#include "core/replay/replay.h"
#include "core/replay/spawner.h"

namespace snakelab {

/// Asks the seats and plays turns. It keeps no position and records nothing.
class Match {
public:
    Match(Rules rules, Seed seed, Seats seats);

    /// In a variation, food and hazards follow the recording as far as that goes.
    Match(const Replay& replay, Seats seats);

    /// The snakes are asked one after the other, and not all at once.
    void askInTurn() { m_asksInTurn = true; }

    /// Returns whether every living snake's answer to the replay's last position is at hand. If
    /// not, `wake` is called when one arrives. Seats that answer at once do not need this.
    bool prepare(const Replay& replay, const Wake& wake);
    /// Lets the built-in bots start on the next turn before it is due. No server is called.
    void thinkAhead(const Replay& replay, const Wake& wake);
    /// Tells every seat, once, that the game is over. Returns whether all have been told.
    bool finish(const Replay& replay);

    /// Takes the answers, moves `position` on by one turn, and returns what happened.
    TurnRecord playTurn(Position& position);
    /// The same for bots whose game nobody records.
    void playUnrecorded(Position& position);

    /// Returns null if no person or guest has the seat.
    KeyboardSeat* keyboard(SnakeId id) const;

private:
    Rules m_rules;
    HashedSeed m_seed;
    Seats m_seats;
    Spawner m_spawner;
    bool m_asksInTurn = false;
};

/// Returns whether a turn can follow: the game has not ended or reached the limit of turns.
bool goesOn(const Position& position, const Rules& rules);

/// Returns whether a level has gone on without a meal for longer than any way to an apple takes.
bool isLevelStuck(const Replay& replay);

/// Returns whether all people are out of a round that bots are still playing for a point.
bool awaitsBots(const Replay& replay);
/// Bots may circle each other for ever. If `next`, the position after the replay's last, comes long
/// after the last person went out, this gives the round to the longest snake.
std::optional<Ending> calledEnding(const Replay& replay, const Position& next);

} // namespace snakelab
