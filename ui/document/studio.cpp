#include "ui/document/studio.h"

namespace snakelab {

Studio::Studio() : document(*beginGame(preferences.openingSetup()))
{
    connect(&document, &Document::opened, this, &Studio::dress);
    connect(&document, &Document::revised, this, &Studio::dress);
    connect(&recovery, &Recovery::recovered, this, [this] { suggestWorkspace(Workspace::Review); });
    connect(&preferences, &Preferences::themeChanged, this, &Studio::dress);
    connect(&live, &LiveGame::recorded, &shelf, &Shelf::refresh);
    connect(&room, &RoomSession::recorded, &shelf, &Shelf::refresh);
    connect(&room, &RoomSession::entered, this, [this] { setWorkspace(Workspace::Play); });
    connect(&live, &LiveGame::started, this, [this] {
        if (replay().branch.isRecorded) {
            suggestWorkspace(Workspace::Play);
        }
    });
    live.start(replay());
    shelf.refresh();
}

void Studio::playOn(const PerSnake<std::string>& seats)
{
    const Turn turn = document.turn();
    Script script;
    history.makeNow(tr("Play On from Turn %1").arg(turn),
                    [&](Replay& edited) { script = forkToPlay(edited, turn); });
    live.playOn(seatsFor(seats, script, turn, httpSeats(roster.patience())));
}

QString Studio::title() const
{
    return QString(history.isModified() ? "• " : "") +
           (document.title().isEmpty() ? "" : document.title() + " – ") + "Snakelab";
}

void Studio::rematch()
{
    room.isInRoom() ? room.setReady(true) : live.rematch(false);
}

void Studio::dress()
{
    m_skins = skinsFor(replay().info.players, theme());
    emit looksChanged();
}

void Studio::setWorkspace(Workspace workspace)
{
    if (workspace != Workspace::Debug) {
        m_undebugged = workspace;
    }
    if (std::exchange(m_workspace, workspace) != workspace) {
        inspection.setOn(workspace == Workspace::Debug);
        emit workspaceChanged();
    }
}

void Studio::suggestWorkspace(Workspace workspace)
{
    if (m_undebugged != Workspace::Workbench || live.hasLivingPerson()) {
        m_undebugged = workspace;
    }
    setDebugging(m_workspace == Workspace::Debug);
}

} // namespace snakelab
