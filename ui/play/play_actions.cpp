#include "ui/play/play_actions.h"

#include "ui/play/keys_dialog.h"
#include "ui/setup/setup_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace snakelab {

PlayActions::PlayActions(QWidget* window, Studio& studio) : QObject(window)
{
    newGame = makeAction(
        window, "newGame", tr("&New Game…"), {QKeySequence::New},
        [window, &studio] {
            studio.transport.pause();
            auto* dialog = new SetupDialog(
                window, studio, studio.preferences.lastSetup(),
                {tr("New Game"), tr("Start"), {{tr("Person"), Player::personSeat}}, true});
            connect(dialog, &QDialog::accepted, window, [dialog, &studio] {
                studio.preferences.setLastSetup(dialog->setup());
                studio.live.start(dialog->setup());
            });
            present(dialog);
        },
        "new");
    rematch = makeAction(
        window, "rematch", tr("&Rematch"), {Qt::Key_R}, [&studio] { studio.rematch(); }, "rematch");
    replaySeed = makeAction(window, "replaySeed", tr("Replay Seed"), {Qt::SHIFT | Qt::Key_R},
                            [&studio] { studio.live.rematch(true); });
    rewind = makeAction(window, "rewind", tr("Re&wind and Practise"), {Qt::Key_Z},
                        [&studio] { studio.live.rewind(); });
    review = makeAction(window, "reviewGame", tr("Re&view This Game"), {Qt::Key_V},
                        [&studio] { studio.setWorkspace(Workspace::Review); });
    autopilot = makeAction(window, "autopilot", tr("Watch the Autopilot"), {}, [&studio] {
        studio.live.start(Setup{
            rulesFor(Mode::Classic, 20, 12), {}, {defaultPlayer({}, botNames(BotKind::Perfect))}});
        studio.transport.setSpeed(30);
    });
    keys = makeAction(window, "keys", tr("Steering &Keys…"), {}, [window, &studio] {
        studio.transport.pause();
        present(new KeysDialog(window, studio.preferences));
    });

    // These keys lie beside WASD, where a slip must not end a game.
    const auto enable = [this, &studio] {
        const bool isSafe = !studio.transport.isPersonPlaying();
        for (QAction* action : {replaySeed, review}) {
            action->setEnabled(isSafe);
        }
        rematch->setEnabled(isSafe && (!studio.room.isInRoom() || studio.room.ownState()));
        rewind->setEnabled(isSafe && studio.live.canRewind());
    };
    connect(&studio.transport, &Transport::changed, this, enable);
    connect(&studio.document, &Document::opened, this, enable);
    connect(&studio.room, &RoomSession::changed, this, enable);
    enable();
}

} // namespace snakelab
