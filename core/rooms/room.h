#pragma once

#include "core/match/match.h"
#include "core/match/setup.h"
#include "core/match/turn_clock.h"
#include "core/rooms/room_link.h"
#include "core/rooms/room_messages.h"

#include <QDeadlineTimer>

namespace snakelab {

bool canPlayInRoom(const Rules& rules);
/// Checks whether a room can be made with this setup. Returns the problem if it cannot.
std::optional<Problem> validateRoomSetup(const Setup& setup);

/// One room on the server: its seats, its score and the round that is being played. It owns the
/// game, and a guest's steering goes into a `KeyboardSeat` as a local player's keys do.
class Room : public QObject {
    Q_OBJECT

public:
    Room(std::string code, Setup setup, const RoomLimits& limits);

    /// Returns false if there is no place.
    bool admit(RoomLink& link, const guest::Join& join);
    /// A message is only ever taken as coming from the seat that its link has.
    void handle(RoomLink& link, const guest::Message& message);
    /// The link has ended. Its seat waits.
    void lose(RoomLink& link);
    /// Frees the seats that have waited too long.
    void sweep();
    /// Nobody is here, and no seat waits for anybody.
    bool isEmpty() const;
    bool hasConnections() const { return owner() || !m_watchers.empty(); }

signals:
    void ticked(std::chrono::nanoseconds lateness);

private:
    struct Place {
        RoomLink* link = nullptr;
        /// The secret with which a guest takes the seat back. It is empty while no guest has the
        /// seat.
        std::string token;
        bool isReady = false;
        QDeadlineTimer grace;
        /// Its player gave it up in the middle of a round.
        bool isLeft = false;
    };

    host::SeatState stateOf(SnakeId id) const;
    std::optional<SnakeId> seatOf(const RoomLink& link) const;
    std::optional<SnakeId> owner() const;
    std::optional<SnakeId> seatFor(const guest::Join& join);
    void vacate(SnakeId id, const SeatSpec& holder);
    void broadcast(const host::Message& message);
    /// Begins a round if all are ready, and tells everyone how the room stands.
    void update();
    void beginRound();
    void tick();
    /// Plays the turn that is due, once the bots have answered.
    void playTurn();
    /// Has the bots think about the next turn, and returns whether they are done.
    bool askBots();
    void schedule();

    std::string m_code;
    const RoomLimits& m_limits;
    const Setup m_given;
    PerSnake<Player> m_players;
    PerSnake<Place> m_places;
    std::vector<RoomLink*> m_watchers;

    host::Phase m_phase = host::Phase::Lobby;
    int m_count = 0;
    std::uint64_t m_rounds = 0;
    /// The last round stays, for a player who comes back after its end.
    std::optional<Replay> m_round;
    std::optional<Match> m_match;
    Position m_position;
    Turn m_lastTurn = 0;
    bool m_isTurnDue = false;
    TurnClock m_clock;
    QTimer m_timer;
};

} // namespace snakelab
