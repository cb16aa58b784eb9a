#include "ui/shell/window_state.h"

#include "core/net/http_seat.h"

namespace snakelab {

WindowState::WindowState()
    : session(*beginGame(preferences.openingSetup()), notices),
      launcher(session, storage, notices, httpSeats(roster.timeoutOverride()))
{
    QObject::connect(&launcher, &GameLauncher::recorded, &library, &LibraryModel::refresh);
    QObject::connect(&room, &RoomController::recorded, &library, &LibraryModel::refresh);
    QObject::connect(&room, &RoomController::entered, &workspaces,
                     [this] { workspaces.setCurrent(Workspace::Play); });
    QObject::connect(&recovery, &Recovery::recovered, &workspaces,
                     [this] { workspaces.suggest(Workspace::Review); });
    QObject::connect(&launcher, &GameLauncher::returnedToDraft, &workspaces,
                     [this] { workspaces.suggest(Workspace::Review); });
    launcher.start(session->replay());
    library.refresh();
}

} // namespace snakelab
