#pragma once

#include "core/net/http_seat.h"
#include "ui/document/inspection.h"
#include "ui/document/preferences.h"
#include "ui/document/questioning.h"
#include "ui/document/recovery.h"
#include "ui/document/room_session.h"
#include "ui/document/sabotage.h"
#include "ui/document/shelf.h"
#include "ui/render/skin.h"

namespace snakelab {

/// The arrangements of the window. `Debug` is the integrity-check view.
enum class Workspace { Play, Review, Debug, Workbench };

/// All the state of one window, without its widgets. Widgets show it and forward to it.
class Studio : public QObject {
    Q_OBJECT

public:
    Studio();

    Preferences preferences;
    Notices notices;
    Library library;
    Shelf shelf{library, notices};
    Roster roster{preferences};
    Document document;
    LiveGame live{document, library, notices, httpSeats(roster.patience())};
    Transport transport{document, live, notices};
    Inspection inspection{document, transport};
    Sabotage sabotage{document, live, transport, notices};
    RoomSession room{document, live, library, preferences, notices};
    Questioning questioning{document, roster, notices};
    History history{document, notices};
    Recovery recovery{document, history, notices, library.unsavedFolder()};

    const Replay& replay() const { return document.replay(); }
    const Theme& theme() const { return preferences.theme(); }
    const PerSnake<Skin>& skins() const { return m_skins; }
    /// For the window: the game's name, and whether it has unsaved changes.
    QString title() const;

    /// Between a room's rounds it says that the player is ready; else it starts the game again.
    void rematch();
    /// Plays on from the playhead in a variation, with these seats.
    void playOn(const PerSnake<std::string>& seats);

    Workspace workspace() const { return m_workspace; }
    void setWorkspace(Workspace workspace);
    /// Off goes back to the workspace before.
    void setDebugging(bool isOn) { setWorkspace(isOn ? Workspace::Debug : m_undebugged); }
    /// Changes the workspace, unless the debugger is on, which suits any game, or the workbench,
    /// which suits any without a person.
    void suggestWorkspace(Workspace workspace);

signals:
    void workspaceChanged();
    /// The theme or the players have changed, and with them the skins.
    void looksChanged();

private:
    void dress();

    PerSnake<Skin> m_skins;
    Workspace m_workspace = Workspace::Play;
    Workspace m_undebugged = Workspace::Play;
};

} // namespace snakelab
