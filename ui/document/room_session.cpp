#include "ui/document/room_session.h"

#include "core/platform/translation.h"

namespace snakelab {

namespace {

/// The person comes first, since whoever makes a room gets its first open seat.
Setup asRoomSetup(Setup setup)
{
    std::ranges::stable_partition(setup.players, &Player::isPerson);
    for (Player& player : setup.players) {
        player.seat = player.isPerson() ? std::string(Player::guestSeat) : player.seat;
    }
    return setup;
}

} // namespace

RoomSession::RoomSession(Document& document, LiveGame& live, const Library& library,
                         Preferences& preferences, Notices& notices)
    : m_document(document), m_live(live), m_library(library), m_preferences(preferences),
      m_notices(notices)
{
    connect(&document, &Document::revised, this, [this] { m_mayReplace = m_showsPreview = false; });
    connect(&document, &Document::aboutToOpen, this, [this] { m_showsPreview = false; });
}

RoomSession::~RoomSession() = default;

std::optional<Text> RoomSession::objectionTo(const Setup& setup)
{
    if (std::ranges::count_if(setup.players, &Player::isPerson) != 1) {
        return Text::tr("Take exactly one seat yourself.");
    }
    return objectionToRoom(asRoomSetup(setup));
}

void RoomSession::host(const Setup& setup, bool admitsOtherMachines, int port)
{
    leave();
    auto server = std::make_unique<RoomServer>(RoomLimits{.rooms = 1, .connections = 64});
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
          guest::Create{room.players.front().name, room.rules, room.players, room.seed});
    if (admitsOtherMachines) {
        m_invitation.server.setHost(addressForOthers());
    }
}

void RoomSession::join(const Invitation& invitation, const QString& name, bool watches)
{
    leave();
    m_invitation = invitation;
    const std::string token = m_preferences.roomToken(invitation.text()).toStdString();
    enter(invitation.server,
          invitation.code.empty()
              ? guest::Message(guest::Create{name.toStdString()})
              : guest::Join{invitation.code, name.toStdString(), watches, token});
}

void RoomSession::enter(const QUrl& server, const guest::Message& greeting)
{
    m_client = std::make_unique<RoomClient>(server, greeting);
    RoomClient* client = m_client.get();
    connect(client, &RoomClient::welcomed, this, [this, client] {
        m_invitation.code = client->welcome()->code;
        if (client->seat() && !isHost()) {
            m_preferences.setRoomToken(m_invitation.text(), toQString(client->welcome()->token));
        }
        if (!client->round()) {
            m_live.endMirror();
        }
        if (!client->isReconnecting()) {
            emit entered();
            m_document.whenFree([this] {
                m_showsPreview = true;
                showPreview();
            });
        }
        emit changed();
    });
    connect(client, &RoomClient::lobbyChanged, this, [this, client] {
        if (client->lobby().phase == host::Phase::Lobby) {
            finishRecording();
        }
        showPreview();
        emit changed();
    });
    connect(client, &RoomClient::interrupted, this, &RoomSession::changed);
    connect(client, &RoomClient::roundBegan, this, &RoomSession::beginRound);
    connect(client, &RoomClient::roundGrew, this, &RoomSession::catchUp);
    // Queued, since it destroys the client.
    connect(
        client, &RoomClient::ended, this,
        [this, guard = QPointer(client)](const Text& why) { guard ? end(why) : void(); },
        Qt::QueuedConnection);
}

std::optional<host::SeatState> RoomSession::ownState() const
{
    const auto seat = client() != nullptr ? m_client->seat() : std::nullopt;
    return seat && m_client->lobby().states.ids().contains(*seat)
               ? std::optional(m_client->lobby().states[*seat])
               : std::nullopt;
}

void RoomSession::beginRound()
{
    finishRecording();
    m_live.leaveMirror();
    m_recorder.emplace(m_library.newReplayPath(*m_client->round()));
    std::exchange(m_mayReplace, false) ? openRound() : showRound();
    catchUp();
}

void RoomSession::setReady(bool isReady)
{
    if (!isReady) {
        send(guest::Ready{false});
        return;
    }
    m_document.whenFree([this] {
        m_mayReplace = true;
        send(guest::Ready());
    });
}

void RoomSession::showPreview()
{
    if (!m_showsPreview || !isInRoom() || m_client->round()) {
        return;
    }
    const host::Lobby& lobby = m_client->lobby();
    const Mode mode = modeNames.find(lobby.mode).value_or(Mode::Duel);
    if (auto preview =
            beginGame({rulesFor(mode, lobby.width, lobby.height), Seed(), lobby.players})) {
        m_document.open(std::move(*preview), {}, 0);
        m_showsPreview = true;
    }
}

void RoomSession::showRound()
{
    m_document.whenFree([this] { openRound(); });
}

void RoomSession::openRound()
{
    if (client() == nullptr || !m_client->round()) {
        return;
    }
    const Replay& round = *m_client->round();
    m_document.open(round, {}, round.line.lastTurn());
    m_live.mirror(m_client->seat(), [this](Steering steering) { send(guest::Steer{steering}); });
    if (!m_recorder) {
        m_live.endMirror();
    }
    emit changed();
}

void RoomSession::catchUp()
{
    const Replay& round = *m_client->round();
    for (int row = m_document.line().rowCount(); m_live.isMirror() && row < round.line.rowCount();
         ++row) {
        m_live.follow(round.line.record(round.line.turnOf(row)));
    }
    const auto problem =
        m_recorder && round.line.rowCount() > 1 ? m_recorder->catchUp(round) : std::nullopt;
    if (problem) {
        m_notices.error(tr("This round is not being recorded: %1")
                            .arg(describe(m_library.replayFolder(), *problem)));
    }
}

void RoomSession::finishRecording()
{
    if (m_recorder) {
        m_recorder.reset();
        m_live.endMirror();
        emit recorded();
    }
}

void RoomSession::leave()
{
    finishRecording();
    m_client.reset();
    m_server.reset();
    emit changed();
}

void RoomSession::end(const Text& why)
{
    const bool wasIn = client() != nullptr;
    const bool keepsRound =
        wasIn && m_recorder && m_client->round() && m_client->round()->line.rowCount() > 1;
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
