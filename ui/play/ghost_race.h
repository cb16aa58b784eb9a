#pragma once

#include "core/levels/splits.h"
#include "ui/library/library_model.h"
#include "ui/session/active_session.h"
#include "ui/session/game_launcher.h"
#include "ui/session/view_layer.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

namespace snakelab {

/// Shows the snake of another game beside the player's: that of a replay which the player has
/// chosen to race, or else the best run on the level.
class GhostRace : public ViewLayer {
    Q_OBJECT

public:
    GhostRace(ActiveSession& session, const Workspaces& workspaces, GameLauncher& launcher,
              const LibraryModel& library, const Preferences& preferences);

    /// Returns whether the shown game is a recording that a new game can begin exactly like.
    bool canRaceShownGame() const;
    /// Starts that game, with the player in the seat of the selected snake. The ghost stays for the
    /// rematches.
    void raceShownGame();

    bool isRacingChosen() const;
    void forgetChosen() { m_chosen.reset(); }

    const Snake* pacer() const override;
    /// The splits of the run that is raced. A race without a ghost has those of the best run too.
    std::span<const Split> splitsToBeat() const { return m_splits; }

private:
    struct Run {
        Replay replay;
        SnakeId snake;
    };

    void chooseRun();
    void follow();

    ActiveSession& m_session;
    const Workspaces& m_workspaces;
    GameLauncher& m_launcher;
    const LibraryModel& m_library;
    const Preferences& m_preferences;
    std::optional<Run> m_chosen;
    std::optional<Run> m_run;
    std::vector<Split> m_splits;
    Position m_position;
};

} // namespace snakelab
