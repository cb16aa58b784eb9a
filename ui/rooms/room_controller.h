#pragma once

#include "core/rooms/room_client.h"
#include "core/rooms/room_server_thread.h"
#include "core/storage/library.h"
#include "core/storage/recorder.h"
#include "ui/session/active_session.h"
#include "ui/session/remote_game.h"
#include "ui/settings/preferences.h"

namespace snakelab {

/// The room that this window is in, and its server if it is the host. Each round is recorded in the
/// library whatever the window shows meanwhile. A round is a session of its own, which has a tab
/// like any other game.
class RoomController : public QObject {
    Q_OBJECT

public:
    RoomController(ActiveSession& session, const Library& library, Preferences& preferences,
                   Notices& notices);
    ~RoomController() override;

    /// The setup's one person is this player.
    static std::optional<Problem> validate(const Setup& setup);
    /// Takes another port if that one is in use.
    void host(const Setup& setup, bool admitsOtherMachines, int port);
    /// Without a code it makes a duel room on that server. `entered` or `failed` follows.
    void join(const Invitation& invitation, const QString& name, bool watches);
    void leave();

    /// Returns null unless this window is in a room.
    const RoomClient* client() const
    {
        return m_client && m_client->welcome() ? m_client.get() : nullptr;
    }
    bool isInRoom() const { return client() != nullptr; }
    bool isHost() const { return m_server != nullptr; }
    const Invitation& invitation() const { return m_invitation; }
    /// Returns whether the window shows the room's round.
    bool isShown() const
    {
        return client() != nullptr && m_source && m_session.isShown(m_roomSession);
    }
    /// The countdown over the board, or 0.
    int count() const { return isShown() ? m_client->lobby().count : 0; }
    bool isRoundRunning() const
    {
        return isInRoom() && m_client->lobby().phase != host::Phase::Lobby;
    }
    /// Returns the state of this player's seat. A watcher has none.
    std::optional<host::SeatState> ownState() const;

    void send(const guest::Message& message) { m_client ? m_client->send(message) : void(); }
    void setReady(bool isReady) { send(guest::Ready{isReady}); }
    void showRound();

signals:
    void changed();
    void entered();
    /// It did not get in.
    void failed(const QString& why);
    void recorded();

private:
    void enter(const QUrl& server, const guest::Message& greeting);
    void beginRound();
    void openSession(const Replay& replay);
    void endSource();
    void showPreview();
    void catchUp();
    void finishRecording();
    void end(const Text& why);

    ActiveSession& m_session;
    const Library& m_library;
    Preferences& m_preferences;
    Notices& m_notices;
    Invitation m_invitation;
    std::unique_ptr<RoomServerThread> m_server;
    std::unique_ptr<RoomClient> m_client;
    std::optional<Recorder> m_recorder;
    /// It shows the latest round, or before the first one how the game will look.
    QPointer<GameSession> m_roomSession;
    /// It is null unless that session is following the round.
    QPointer<RemoteGame> m_source;
    /// It has been let in, and the first description of the room is still to come.
    bool m_isNewToRoom = false;
};

} // namespace snakelab
