#include "ui/rooms/room_controller.h"

#include "core/platform/translation.h"
#include "core/storage/level_file.h"

namespace snakelab {

namespace {

/// The person comes first, since whoever makes a room gets its first open seat.
Setup asRoomSetup(Setup setup)
{
    std::ranges::stable_partition(setup.players, &Player::isPerson);
    for (Player& player : setup.players) {
        player.seat = player.isPerson() ? SeatSpec(SeatSpec::Guest()) : player.seat;
    }
    return setup;
}

} // namespace

RoomController::RoomController(ActiveSession& session, const Library& library,
                               Preferences& preferences, Notices& notices)
    : m_session(session), m_library(library), m_preferences(preferences), m_notices(notices)
{
    connect(&session, &ActiveSession::switched, this, &RoomController::changed);
}

RoomController::~RoomController() = default;

std::optional<Problem> RoomController::validate(const Setup& setup)
{
    if (std::ranges::count_if(setup.players, &Player::isPerson) != 1) {
        return Problem{Text::tr("Take exactly one seat yourself.")};
    }
    return validateRoomSetup(asRoomSetup(setup));
}

void RoomController::host(const Setup& setup, bool admitsOtherMachines, int port)
{
    leave();
    auto server = std::make_unique<RoomServerThread>(RoomLimits{.rooms = 1, .connections = 64});
    const std::string address = admitsOtherMachines ? "0.0.0.0" : "127.0.0.1";
    auto bound = server->listen(address, port);
    bound = bound ? bound : server->listen(address, 0);
    if (!bound) {
        m_notices.error(translated(bound.problem().cause));
        return;
    }
    m_server = std::move(server);
    m_invitation = *Invitation::parse("127.0.0.1:" + QString::number(*bound));
    const Setup room = asRoomSetup(setup);
    enter(m_invitation.server,
          guest::Create{room.players.front().name, room.rules, room.players, room.seed,
                        room.start ? levelFileOf(*beginGame(room)) : std::string(), room.firstTo});
    if (admitsOtherMachines) {
        m_invitation.server.setHost(addressForOthers());
    }
}

void RoomController::join(const Invitation& invitation, const QString& name, bool watches)
{
    Player own = m_preferences.ownLooks();
    own.seat = SeatSpec::Guest();
    // Looks that nobody chose would only make all guests alike.
    const auto chosen = [&own](std::string Player::* part) {
        return own.*part == defaultPlayer({}, own.seat).*part ? std::string() : own.*part;
    };
    leave();
    m_invitation = invitation;
    const std::string token = m_preferences.roomToken(invitation.text()).toStdString();
    enter(invitation.server,
          invitation.code.empty()
              ? guest::Message(guest::Create{.name = name.toStdString(),
                                             .players = {own, defaultPlayer(snakeId(1), own.seat)}})
              : guest::Join{invitation.code, name.toStdString(), watches, token, false,
                            chosen(&Player::colour), chosen(&Player::head), chosen(&Player::tail)});
}

void RoomController::enter(const QUrl& server, const guest::Message& greeting)
{
    m_client = std::make_unique<RoomClient>(server, greeting);
    RoomClient* client = m_client.get();
    connect(client, &RoomClient::welcomed, this, [this, client] {
        m_invitation.code = client->welcome()->code;
        if (client->seat() && !isHost()) {
            m_preferences.setRoomToken(m_invitation.text(), toQString(client->welcome()->token));
        }
        if (!client->round()) {
            endSource();
        }
        if (!client->isReconnecting()) {
            emit entered();
            m_isNewToRoom = true;
        }
        emit changed();
    });
    connect(client, &RoomClient::lobbyChanged, this, [this, client] {
        if (client->lobby().phase == host::Phase::Lobby) {
            finishRecording();
        }
        if (std::exchange(m_isNewToRoom, false) ||
            (m_session.isShown(m_roomSession) && !m_roomSession->history().isModified())) {
            showPreview();
        }
        emit changed();
    });
    connect(client, &RoomClient::interrupted, this, &RoomController::changed);
    connect(client, &RoomClient::roundBegan, this, &RoomController::beginRound);
    connect(client, &RoomClient::roundGrew, this, &RoomController::catchUp);
    // Queued, since it destroys the client.
    connect(
        client, &RoomClient::ended, this,
        [this, guard = QPointer(client)](const Text& why) { guard ? end(why) : void(); },
        Qt::QueuedConnection);
}

std::optional<host::SeatState> RoomController::ownState() const
{
    const auto seat = client() != nullptr ? m_client->seat() : std::nullopt;
    return seat && m_client->lobby().states.ids().contains(*seat)
               ? std::optional(m_client->lobby().states[*seat])
               : std::nullopt;
}

void RoomController::beginRound()
{
    finishRecording();
    m_source.clear();
    m_recorder.emplace(m_library.newReplayPath(*m_client->round()));
    showRound();
    catchUp();
}

void RoomController::showPreview()
{
    if (!isInRoom() || m_client->round()) {
        return;
    }
    const host::Lobby& lobby = m_client->lobby();
    const Mode mode = modeNames.find(lobby.mode).value_or(Mode::Duel);
    Rules rules = rulesFor(mode, lobby.width, lobby.height);
    rules.twists = lobby.twists;
    if (auto preview = beginGame({racingTo(rules, lobby.goal), Seed(), lobby.players})) {
        preview->info.you = m_client->seat();
        openSession(*preview);
    }
}

void RoomController::openSession(const Replay& replay)
{
    m_roomSession = &m_session.open(replay, {}, replay.line().lastTurn(), GameSession::Role::Room);
}

void RoomController::showRound()
{
    if (!isInRoom() || !m_client->round()) {
        return;
    }
    if (m_source) {
        m_session.show(*m_roomSession);
        return;
    }
    Replay round = *m_client->round();
    round.info.you = m_client->seat();
    openSession(round);
    auto source =
        std::make_unique<RemoteGame>(*m_roomSession, m_client->seat(),
                                     [this](Steering steering) { send(guest::Steer{steering}); });
    m_source = source.get();
    m_roomSession->setSource(std::move(source));
    if (!m_recorder) {
        endSource();
    }
    emit changed();
}

void RoomController::endSource()
{
    if (m_source) {
        m_source->end();
    }
}

void RoomController::catchUp()
{
    Replay round = *m_client->round();
    round.info.you = m_client->seat();
    while (m_source && m_roomSession->line().rowCount() < round.line().rowCount()) {
        m_source->append(
            round.line().record(round.line().turnOf(m_roomSession->line().rowCount())));
    }
    const auto problem =
        m_recorder && round.line().rowCount() > 1 ? m_recorder->catchUp(round) : std::nullopt;
    if (problem) {
        m_notices.error(tr("This round is not being recorded: %1")
                            .arg(describe(m_library.replayFolder(), *problem)));
    }
}

void RoomController::finishRecording()
{
    if (m_recorder) {
        m_recorder.reset();
        endSource();
        emit recorded();
    }
}

void RoomController::leave()
{
    finishRecording();
    m_client.reset();
    m_server.reset();
    emit changed();
}

void RoomController::end(const Text& why)
{
    const bool wasIn = client() != nullptr;
    const bool keepsRound =
        wasIn && m_recorder && m_client->round() && m_client->round()->line().rowCount() > 1;
    const bool wasHost = isHost();
    leave();
    if (wasIn || wasHost) {
        emit m_notices.posted(
            {Notice::Kind::Warning,
             keepsRound ? tr("%1 The round so far is in your library.").arg(translated(why))
                        : translated(why)});
    } else {
        emit failed(translated(why));
    }
}

} // namespace snakelab
