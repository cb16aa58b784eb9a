#pragma once

#include "ui/library/library_model.h"
#include "ui/play/ghost_race.h"
#include "ui/rooms/room_controller.h"
#include "ui/session/active_session.h"
#include "ui/session/game_launcher.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"

#include <QAction>

namespace snakelab {

/// The commands that start games.
class PlayActions : public QObject {
    Q_OBJECT

public:
    PlayActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                GameLauncher& launcher, Workspaces& workspaces, RoomController& room,
                Roster& roster, const LibraryModel& library, GhostRace& ghost,
                Preferences& preferences, Notices& notices);

    QAction* newGame;
    QAction* nextLevel;
    QAction* daily;
    QAction* calendar;
    QAction* continueCampaign;
    QAction* resume;
    QAction* race;
    QAction* racesBest;
    QAction* share;
    QAction* records;
    QAction* rematch;
    QAction* replaySeed;
    QAction* rewind;
    QAction* review;
    QAction* autopilot;
    QAction* keys;

signals:
    /// See `Gallery::editorWanted`.
    void editorWanted(const QString& path);

private:
    void play(const Setup& setup);
    void showGallery();
    /// A round that the people are out of is first finished by the bots.
    void playNextRound();
    void addLevelActions();
    void offerUnfinished();

    QWidget* m_window;
    ActiveSession& m_session;
    PlaybackController& m_playback;
    GameLauncher& m_launcher;
    Roster& m_roster;
    const LibraryModel& m_library;
    GhostRace& m_ghost;
    Preferences& m_preferences;
    Notices& m_notices;
};

/// Returns the first level that is not cleared, in the second campaign if that was played last.
int nextLevelOf(const Records& records, const Preferences& preferences);

} // namespace snakelab
