#pragma once

#include "core/match/seat.h"
#include "core/match/seat_factory.h"
#include "core/replay/replay.h"
#include "core/replay/spawner.h"

namespace snakelab {

struct PlayLimits {
    Turn lastTurn = maxTurn;
    /// If it is set, it is asked before each turn, and often while a seat is waited for.
    std::function<bool()> mayGoOn;
    std::function<void()> afterTurn;
    /// If only this snake's result is wanted, the game ends when it is out.
    std::optional<SnakeId> subject;
};

/// Asks the seats and plays turns. Whoever has a clock calls `prepare` and `playTurn` by it, and
/// all others call `playOut`.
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
    bool finish(const Replay& replay, const Wake& wake = {});

    /// Takes the answers, moves `position` on by one turn, and returns what happened.
    TurnRecord playTurn(Position& position);
    /// Plays on from the replay's end until the game is over or has reached the last turn, and then
    /// tells the seats. Returns false if it was stopped before that.
    bool playOut(Replay& replay, const PlayLimits& limits = {});
    /// The same for bots that answer at once, in a game that nobody records.
    bool playOut(Position& position, const PlayLimits& limits = {});

    /// Returns null if no person or guest has the seat.
    KeyboardSeat* keyboard(SnakeId id) const;

private:
    /// Calls `playOne` for each turn, which returns false if it was stopped.
    bool playTurns(const Position& position, const PlayLimits& limits, const auto& playOne) const;
    SpawnDelta advance(Position& position, Moves& moves);

    Rules m_rules;
    HashedSeed m_seed;
    Seats m_seats;
    Spawner m_spawner;
    bool m_asksInTurn = false;
};

/// Returns whether a turn can follow: the game has not ended or reached the limit of turns.
bool goesOn(const Position& position, const Rules& rules);

/// Returns whether this is an official game that has ended. The survivors of one are asked for one
/// more move, and its end is told as the turn after its last.
bool hasOfficialClosingTurn(const Replay& replay);

} // namespace snakelab
