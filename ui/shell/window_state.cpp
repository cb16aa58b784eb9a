#include "ui/shell/window_state.h"

#include "core/levels/drafts.h"
#include "core/net/http_seat.h"

namespace snakelab {

WindowState::WindowState()
    : session(*beginGame(preferences.openingSetup()), notices),
      launcher(session, storage, notices, httpSeats(roster.timeoutOverride()))
{
    QObject::connect(&launcher, &GameLauncher::recorded, &library, &LibraryModel::refresh);
    QObject::connect(&room, &RoomController::recorded, &library, &LibraryModel::refresh);
    QObject::connect(&room, &RoomController::entered, &workspaces, [this] {
        // The room's tab comes up a moment later.
        QObject::connect(
            &session, &ActiveSession::switched, &workspaces,
            [this] { workspaces.setCurrent(Workspace::Play); }, Qt::SingleShotConnection);
    });
    QObject::connect(&recovery, &Recovery::recovered, &workspaces, [this] {
        workspaces.suggest(isDraft(session->replay()) ? Workspace::Level : Workspace::Review);
    });
    const auto startAnyGame = [this] { launcher.start(preferences.openingSetup()); };
    QObject::connect(&session, &ActiveSession::replacementWanted, &launcher, startAnyGame);
    QObject::connect(&puzzles, &PuzzleBoard::playWanted, &launcher, startAnyGame);
    QObject::connect(&session, &ActiveSession::created, &roster, [this](GameSession& game) {
        std::vector<std::string> names;
        for (const Roster::Entry& entry : roster.entries()) {
            names.push_back(entry.title().toStdString());
        }
        game.selectSnake(game.replay().ownSnake(names));
    });
    launcher.start(session->replay());
    library.refresh();
}

} // namespace snakelab
