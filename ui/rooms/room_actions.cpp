#include "ui/rooms/room_actions.h"

#include "core/platform/translation.h"
#include "ui/rooms/join_dialog.h"
#include "ui/setup/setup_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QSpinBox>

namespace snakelab {

RoomActions::RoomActions(QWidget* window, const ActiveSession& session,
                         PlaybackController& playback, RoomController& room, Roster& roster,
                         Preferences& preferences)
    : QObject(window), m_window(window), m_session(session), m_playback(playback), m_room(room),
      m_roster(roster), m_preferences(preferences)
{
    host = makeAction(window, "hostGame", tr("&Host Game…"), {}, [this] { askToHost(); });
    join = makeAction(window, "joinGame", tr("&Join Game…"), {},
                      [window, &playback, &room, &preferences] {
                          playback.pause();
                          present(new JoinDialog(window, room, preferences));
                      });
    leave = makeAction(window, "leaveRoom", {}, {}, [this] { askToLeave(); });
    copyInvitation = makeAction(window, "copyInvitation", tr("Copy Invitation"), {}, [&room] {
        QGuiApplication::clipboard()->setText(room.invitation().text());
    });

    const auto enable = [this, &room] {
        const bool isIn = room.isInRoom();
        host->setEnabled(!isIn);
        join->setEnabled(!isIn);
        leave->setVisible(isIn);
        leave->setText(room.isHost() ? tr("Close Room") : tr("Leave Room"));
        copyInvitation->setVisible(isIn);
    };
    connect(&room, &RoomController::changed, this, enable);
    enable();
}

void RoomActions::askToLeave()
{
    RoomController& room = m_room;
    if (!room.isHost() || !room.isInRoom() || room.client()->lobby().phase == host::Phase::Lobby) {
        room.leave();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Close Room"),
                                tr("This ends the round for everyone."),
                                QMessageBox::Ok | QMessageBox::Cancel, m_window);
    connect(box, &QDialog::finished, this,
            [&room](int answer) { answer == QMessageBox::Ok ? room.leave() : void(); });
    present(box);
}

void RoomActions::askToHost()
{
    m_playback.pause();
    Setup setup = defaultSetup(Mode::Duel);
    if (const Replay& shown = m_session->replay();
        shown.isLevel() && shown.info.players.count() > 1) {
        setup = rematchOf(shown, {});
    }
    for (const SnakeId id : setup.players.ids()) {
        setup.players[id].seat = id == SnakeId() ? SeatSpec(SeatSpec::Person()) : SeatSpec::Guest();
    }
    setup = m_preferences.inOwnLooks(setup);
    auto* dialog = new SetupDialog(
        m_window, m_roster, m_preferences, setup,
        {.title = tr("Host Game"),
         .accept = tr("Host"),
         .people = {{tr("You"), SeatSpec::Person()}, {tr("A guest"), SeatSpec::Guest()}},
         .validate = RoomController::validate,
         .offers = [](Mode mode) { return canPlayInRoom(rulesFor(mode)); }});

    auto* admits = named(new QCheckBox(tr("Let other machines in")), "admitOthers");
    auto* port = named(new QSpinBox, "port", tr("Port"));
    port->setRange(0, 65535);
    port->setValue(defaultRoomPort);
    QLabel* meaning = wrappedLabel({}, "muted");
    const auto explain = [meaning](bool isOpen) {
        meaning->setText(
            isOpen
                ? tr("Any machine that can reach this one can connect, and enters with the code. Nothing is encrypted. A firewall may need to let the port through.")
                : tr("Only programs on this machine can join. Friends elsewhere need the box ticked."));
    };
    explain(false);
    connect(admits, &QCheckBox::toggled, meaning, explain);
    dialog->addRow(rowOf({admits, nullptr, plainLabel(port->accessibleName()), port}));
    dialog->addRow(rowOf({meaning}));
    connect(dialog, &QDialog::accepted, this, [this, dialog, admits, port] {
        const auto& players = dialog->setup().players;
        m_preferences.setOwnLooks(*std::ranges::find_if(players, &Player::isPerson));
        m_room.host(dialog->setup(), admits->isChecked(), port->value());
    });
    present(dialog);
}

} // namespace snakelab
