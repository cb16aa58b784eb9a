#pragma once

#include "core/rooms/room_client.h"
#include "core/rooms/room_server.h"
#include "ui/document/live_game.h"
#include "ui/document/preferences.h"

namespace snakelab {

/// The room that this window is in, and its server if it is the host. Each round is recorded in the
/// library whatever the document shows meanwhile.
class RoomSession : public QObject {
    Q_OBJECT

public:
    RoomSession(Document& document, LiveGame& live, const Library& library,
                Preferences& preferences, Notices& notices);
    ~RoomSession() override;

    /// The setup's one person is this player.
    static std::optional<Text> objectionTo(const Setup& setup);
    /// Takes another port if that one is in use.
    void host(const Setup& setup, bool admitsOtherMachines, int port);
    /// Without a code it makes a duel room on that server. `entered` or `failed` follows.
    void join(const Invitation& invitation, const QString& name, bool watches);
    void leave();

    /// Null outside a room.
    const RoomClient* client() const
    {
        return m_client && m_client->welcome() ? m_client.get() : nullptr;
    }
    bool isInRoom() const { return client() != nullptr; }
    bool isHost() const { return m_server != nullptr; }
    const Invitation& invitation() const { return m_invitation; }
    /// Whether the document shows the room's round.
    bool isShown() const { return client() != nullptr && m_live.isMirror(); }
    /// The countdown over the board, or 0.
    int count() const { return isShown() ? m_client->lobby().count : 0; }
    /// None for one who watches.
    std::optional<host::SeatState> ownState() const;

    void send(const guest::Message& message) { m_client ? m_client->send(message) : void(); }
    /// Asks first about unsaved work, so that the question does not come during the countdown.
    void setReady(bool isReady);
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
    void openRound();
    void showPreview();
    void catchUp();
    void finishRecording();
    void end(const Text& why);

    Document& m_document;
    LiveGame& m_live;
    const Library& m_library;
    Preferences& m_preferences;
    Notices& m_notices;
    Invitation m_invitation;
    std::unique_ptr<RoomServer> m_server;
    std::unique_ptr<RoomClient> m_client;
    std::optional<Recorder> m_recorder;
    /// The user has agreed to lose what the document holds, and has not changed it since.
    bool m_mayReplace = false;
    /// Until the first round, the document shows how the room's game will look.
    bool m_showsPreview = false;
};

} // namespace snakelab
