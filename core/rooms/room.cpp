#include "core/rooms/room.h"

#include "core/storage/snake_writer.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace snakelab {

namespace {

using host::Phase;
using host::SeatState;

/// Guests who are out should not wait long for the bots.
constexpr std::chrono::milliseconds tickWithoutGuests{30};

std::string newToken()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits)
        .toHex()
        .toStdString();
}

/// A larger level would not fit into a guest's message.
constexpr int maxRoomLevelCells = 1600;

bool canSitInRoom(const SeatSpec& seat)
{
    return seat.is<SeatSpec::Guest>() || seat.is<BotKind>();
}

} // namespace

bool canPlayInRoom(const Rules& rules)
{
    return rules.start != Start::Row;
}

std::optional<Problem> validateRoomSetup(const Setup& setup)
{
    if (!canPlayInRoom(setup.rules)) {
        return Problem{Text::tr("A room plays Duel or a Battlesnake mode.")};
    }
    if (setup.players.count() < 2 || setup.players.count() > maxRoomSeats) {
        return Problem{Text::tr("A room has 2 to %1 seats.").arg(maxRoomSeats)};
    }
    if (std::max(setup.rules.grid.width, setup.rules.grid.height) > maxRoomSide ||
        setup.rules.startLength > maxRoomSide) {
        return Problem{Text::tr("In a room, the board’s sides and the start length are at most %1.")
                           .arg(maxRoomSide)};
    }
    if (setup.start && setup.rules.grid.area() > maxRoomLevelCells) {
        return Problem{Text::tr("In a room, a level has at most %1 cells.").arg(maxRoomLevelCells)};
    }
    if (!std::ranges::all_of(setup.players, canSitInRoom, &Player::seat) ||
        std::ranges::count(setup.players, SeatSpec(SeatSpec::Guest()), &Player::seat) == 0) {
        return Problem{
            Text::tr("A room’s seats are for guests and built-in bots, and one is a guest’s.")};
    }
    const auto game = beginGame(setup);
    return game ? std::nullopt : std::optional(game.problem());
}

Room::Room(std::string code, Setup setup, const RoomLimits& limits)
    : m_code(std::move(code)), m_limits(limits), m_given(std::move(setup)),
      m_players(m_given.players.size()), m_places(m_given.players.size())
{
    for (const SnakeId id : m_places.ids()) {
        vacate(id, m_given.players[id].seat);
    }
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Room::tick);
}

SeatState Room::stateOf(SnakeId id) const
{
    const Place& place = m_places[id];
    if (m_players[id].seat != SeatSpec::Guest()) {
        return SeatState::Bot;
    }
    if (place.link == nullptr) {
        return place.token.empty() ? SeatState::Open : SeatState::Away;
    }
    return place.isReady ? SeatState::Ready : SeatState::Waiting;
}

std::optional<SnakeId> Room::seatOf(const RoomLink& link) const
{
    const auto found = std::ranges::find(m_places, &link, &Place::link);
    return found == m_places.end() ? std::nullopt
                                   : std::optional(snakeId(found - m_places.begin()));
}

std::optional<SnakeId> Room::owner() const
{
    const auto found = std::ranges::find_if(m_places, &Place::link);
    return found == m_places.end() ? std::nullopt : seatOf(*found->link);
}

bool Room::isEmpty() const
{
    return m_watchers.empty() &&
           std::ranges::all_of(m_places, [](const Place& place) { return place.token.empty(); });
}

void Room::vacate(SnakeId id, const SeatSpec& holder)
{
    const Player usual = defaultPlayer(id, holder);
    Player& player = m_players[id] = m_given.players[id];
    player.name = player.name.empty() ? usual.name : player.name;
    player.colour = player.colour.empty() ? usual.colour : player.colour;
    player.seat = holder;
    player.roundsWon = 0;
    m_places[id] = {};
}

std::optional<SnakeId> Room::seatFor(const guest::Join& join)
{
    for (const SnakeId id : m_places.ids()) {
        const Place& place = m_places[id];
        if (!join.token.empty() && place.token == join.token &&
            (place.link == nullptr || join.replaces)) {
            if (place.link != nullptr) {
                place.link->send(jsonOf(host::Refused{host::Reason::Replaced}));
                place.link->close();
            }
            return id;
        }
    }
    for (const SnakeId id : m_places.ids()) {
        if (stateOf(id) == SeatState::Open) {
            m_places[id].token = newToken();
            for (const auto& [part, wanted] : {std::pair(&Player::name, join.name),
                                               {&Player::colour, join.colour},
                                               {&Player::head, join.head},
                                               {&Player::tail, join.tail}}) {
                m_players[id].*part = wanted.empty() ? m_players[id].*part : wanted;
            }
            return id;
        }
    }
    return std::nullopt;
}

bool Room::admit(RoomLink& link, const guest::Join& join)
{
    const auto seat = join.watches ? std::nullopt : seatFor(join);
    if (seat) {
        m_places[*seat].link = &link;
    } else if (join.watches && std::ssize(m_watchers) < m_limits.watchers) {
        m_watchers.push_back(&link);
    } else {
        return false;
    }
    link.send(jsonOf(host::Welcome{m_code, seat, seat ? m_places[*seat].token : ""}));
    const bool isBack = seat ? m_places[*seat].token == join.token : join.replaces;
    if (m_round && (m_phase != Phase::Lobby || isBack)) {
        link.send(jsonOf(host::Game{snakeFileOf(*m_round)}));
    }
    update();
    return true;
}

void Room::handle(RoomLink& link, const guest::Message& message)
{
    const auto seat = seatOf(link);
    if (std::holds_alternative<guest::Leave>(message)) {
        lose(link);
        link.close();
        if (seat) {
            m_places[*seat].grace = QDeadlineTimer();
            m_places[*seat].isLeft = true;
            sweep();
        }
    } else if (!seat) {
        return;
    } else if (const auto* steer = std::get_if<guest::Steer>(&message); steer && m_match) {
        m_match->keyboard(*seat)->press(steer->steering, m_position, *seat);
    } else if (const auto* ready = std::get_if<guest::Ready>(&message); ready && !m_match) {
        if (std::exchange(m_places[*seat].isReady, ready->isReady) != ready->isReady) {
            update();
        }
    } else if (const auto* assign = std::get_if<guest::Assign>(&message);
               assign && !m_match && seat == owner() && m_places.ids().contains(assign->seat) &&
               m_places[assign->seat].link == nullptr && canSitInRoom(assign->holder)) {
        vacate(assign->seat, assign->holder);
        update();
    }
}

void Room::lose(RoomLink& link)
{
    if (const auto seat = seatOf(link)) {
        Place& place = m_places[*seat];
        place = {nullptr, place.token, false, QDeadlineTimer(m_limits.grace)};
        if (m_match) {
            m_match->keyboard(*seat)->release();
        }
        update();
    } else if (std::erase(m_watchers, &link) > 0) {
        update();
    }
}

void Room::sweep()
{
    // In a round a seat stays with its snake, unless nobody is left to see it.

    const auto hasLapsed = [](const Place& place) { return place.grace.hasExpired(); };
    if (m_match && (hasConnections() || !std::ranges::all_of(m_places, hasLapsed))) {
        return;
    }
    for (const SnakeId id : m_places.ids()) {
        if (stateOf(id) == SeatState::Away && hasLapsed(m_places[id])) {
            vacate(id, SeatSpec::Guest());
            update();
        }
    }
}

void Room::broadcast(const host::Message& message)
{
    const std::string json = jsonOf(message);
    for (const Place& place : m_places) {
        if (place.link != nullptr) {
            place.link->send(json);
        }
    }
    for (RoomLink* watcher : m_watchers) {
        watcher->send(json);
    }
}

void Room::update()
{
    PerSnake<SeatState> states;
    for (const SnakeId id : m_places.ids()) {
        states.push_back(stateOf(id));
    }
    const auto isSet = [](SeatState state) {
        return state == SeatState::Ready || state == SeatState::Bot;
    };
    if (m_phase == Phase::Lobby && std::ranges::all_of(states, isSet)) {
        beginRound();
    }
    broadcast(host::Lobby{m_phase, m_count, m_given.rules.mode, m_given.rules.grid.width,
                          m_given.rules.grid.height, m_players, states, owner(),
                          static_cast<int>(m_watchers.size()), m_given.rules.twists,
                          m_given.rules.goal});
}

void Room::beginRound()
{
    const Seed seed =
        m_given.seed ? Seed{static_cast<std::uint64_t>(*m_given.seed) + m_rounds++} : freshSeed();
    for (Player& player : m_players) {
        player.roundsWon = m_round && m_round->matchWinner() ? 0 : player.roundsWon;
    }
    m_round = std::move(*beginGame({.rules = m_given.rules,
                                    .seed = seed,
                                    .players = m_players,
                                    .start = m_given.start,
                                    .firstTo = m_given.firstTo}));
    m_round->info.date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
    m_match.emplace(*m_round,
                    std::move(*makeSeats(seatsOf(m_players), {.thinksInBackground = true})));
    m_position = m_round->line().first();
    m_lastTurn = lastRoomTurn;
    m_phase = Phase::Countdown;
    m_count = 3;
    broadcast(host::Game{snakeFileOf(*m_round)});
    m_clock.start(TurnClock::Clock::now(), m_limits.countStep);
    schedule();
    askBots();
}

bool Room::askBots()
{
    return m_match->prepare(*m_round, [this] {
        QMetaObject::invokeMethod(this, &Room::playTurn, Qt::QueuedConnection);
    });
}

void Room::schedule()
{
    m_timer.start(m_clock.wait(TurnClock::Clock::now()));
}

void Room::tick()
{
    const auto now = TurnClock::Clock::now();
    if (m_phase == Phase::Playing) {
        emit ticked(now - m_clock.due());
        m_clock.advance(now);
        // A round that nobody sees waits, so that abandoned rooms cost the server nothing.
        m_isTurnDue = hasConnections();
        playTurn();
    } else {
        m_phase = --m_count > 0 ? Phase::Countdown : Phase::Playing;
        m_clock.start(now, m_count > 0 ? m_limits.countStep : tickOf(m_given.rules));
        update();
    }
    if (m_match) {
        schedule();
    }
}

void Room::playTurn()
{
    if (!m_isTurnDue || !askBots()) {
        return;
    }
    m_isTurnDue = false;
    const auto hasLivingGuest = [this] {
        return std::ranges::any_of(m_places, [this](const Place& place) {
            return !place.token.empty() &&
                   m_position.snakes[snakeId(&place - m_places.data())].isAlive();
        });
    };
    const bool hadGuest = hasLivingGuest();
    m_round->line().append(m_match->playTurn(m_position));
    broadcast(host::NextTurn{snakeLinesAfter(*m_round, m_position.turn - 1)});
    if (hadGuest && !hasLivingGuest()) {
        m_lastTurn = std::min(m_lastTurn, m_position.turn + m_limits.turnsWithoutGuests);
        m_clock.start(TurnClock::Clock::now(), tickWithoutGuests);
    } else if (hasLivingGuest()) {
        m_clock.setPeriod(tickAt(m_position, m_given.rules));
    }
    if (goesOn(m_position, m_given.rules) && m_position.turn < m_lastTurn) {
        askBots();
        return;
    }
    for (const SnakeId id : m_places.ids()) {
        m_players[id].roundsWon = m_round->roundsWon(m_position, id);
        m_places[id].isReady = false;
        m_places[id].grace =
            m_places[id].isLeft ? QDeadlineTimer() : QDeadlineTimer(m_limits.grace);
    }
    m_match.reset();
    m_timer.stop();
    m_phase = Phase::Lobby;
    update();
}

} // namespace snakelab
