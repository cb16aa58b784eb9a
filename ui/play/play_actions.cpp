#include "ui/play/play_actions.h"

#include "ui/play/keys_dialog.h"
#include "ui/setup/setup_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace snakelab {

PlayActions::PlayActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                         GameLauncher& launcher, Workspaces& workspaces, RoomController& room,
                         Roster& roster, Preferences& preferences)
    : QObject(window)
{
    newGame = makeAction(
        window, "newGame", tr("&New Game…"), {QKeySequence::New},
        [window, &playback, &launcher, &roster, &preferences] {
            playback.pause();
            auto* dialog = new SetupDialog(
                window, roster, preferences, preferences.lastSetup(),
                {tr("New Game"), tr("Start"), {{tr("Person"), SeatSpec::Person()}}, true});
            connect(dialog, &QDialog::accepted, window, [dialog, &launcher, &preferences] {
                preferences.setLastSetup(dialog->setup());
                launcher.start(dialog->setup());
            });
            present(dialog);
        },
        "new");
    rematch = makeAction(
        window, "rematch", tr("&Rematch"), {Qt::Key_R},
        [&launcher, &room] {
            // Between a room's rounds it says that the player is ready.
            room.isInRoom() ? room.setReady(true) : launcher.rematch(false);
        },
        "rematch");
    replaySeed = makeAction(window, "replaySeed", tr("Replay Seed"), {Qt::SHIFT | Qt::Key_R},
                            [&launcher] { launcher.rematch(true); });
    rewind = makeAction(window, "rewind", tr("Re&wind and Practise"), {Qt::Key_Z},
                        [&launcher] { launcher.rewind(); });
    review = makeAction(window, "reviewGame", tr("Re&view This Game"), {Qt::Key_V},
                        [&workspaces] { workspaces.setCurrent(Workspace::Review); });
    autopilot =
        makeAction(window, "autopilot", tr("Watch the Autopilot"), {}, [&playback, &launcher] {
            launcher.start(
                Setup{rulesFor(Mode::Classic, 20, 12), {}, {defaultPlayer({}, BotKind::Perfect)}});
            playback.setSpeed(30);
        });
    keys = makeAction(window, "keys", tr("Steering &Keys…"), {}, [window, &playback, &preferences] {
        playback.pause();
        present(new KeysDialog(window, preferences));
    });

    // These keys lie beside WASD, where a slip must not end a game.
    const auto enable = [this, &playback, &launcher, &room] {
        const bool isSafe = !playback.isPersonPlaying();
        for (QAction* action : {replaySeed, review}) {
            action->setEnabled(isSafe);
        }
        rematch->setEnabled(isSafe && (!room.isInRoom() || room.ownState()));
        rewind->setEnabled(isSafe && launcher.canRewind());
    };
    connect(&playback, &PlaybackController::changed, this, enable);
    connect(&session, &ActiveSession::switched, this, enable);
    connect(&room, &RoomController::changed, this, enable);
    enable();
}

} // namespace snakelab
