#pragma once

#include "ui/debugger/inspection.h"
#include "ui/editor/analysis_board.h"
#include "ui/library/library_model.h"
#include "ui/play/ghost_race.h"
#include "ui/puzzles/puzzle_board.h"
#include "ui/review/review_layer.h"
#include "ui/review/route_review.h"
#include "ui/rooms/room_controller.h"
#include "ui/rooms/room_layer.h"
#include "ui/session/game_launcher.h"
#include "ui/session/game_style.h"
#include "ui/session/recovery.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/workbench/bot_queries.h"
#include "ui/workbench/shown_reply.h"

namespace snakelab {

/// Creates the state of one window's features, each after those that it uses, and connects the
/// features that do not know each other. Only `MainWindow` sees this: it hands each widget the
/// parts that the widget uses.
struct WindowState {
    WindowState();

    Preferences preferences;
    Notices notices;
    Library storage;
    LibraryModel library{storage, notices};
    Roster roster{preferences};
    ActiveSession session;
    GameStyle style{session, preferences};
    PlaybackController playback{session, notices};
    Workspaces workspaces{session};
    GameLauncher launcher;
    Recovery recovery{session, notices, storage.unsavedFolder()};
    FileDialogs files{session, playback, preferences, notices};
    Inspection inspection{session, playback, workspaces};
    RoomController room{session, storage, preferences, notices};
    RoomLayer roomLayer{session, playback, room, preferences};
    BotQueries queries{session, roster, notices};
    Reviewer reviewer{session, playback, workspaces, preferences};
    ReviewLayer reviewLayer{session, playback, workspaces, reviewer, style};
    ShownReply reply{session, workspaces, queries, preferences};
    AnalysisBoard analysis{session,  playback,    workspaces, inspection,
                           reviewer, reviewLayer, notices};
    PuzzleChooser puzzleChooser{storage, library, notices};
    PuzzleBoard puzzles{session, playback, workspaces, puzzleChooser, notices};
    RouteReview routes{session, workspaces};
    GhostRace ghost{session, workspaces, launcher, library, preferences};
    ViewLayers layers{&puzzles, &queries, &roomLayer, &reviewLayer,
                      &routes,  &ghost,   &reply,     &analysis};
};

} // namespace snakelab
