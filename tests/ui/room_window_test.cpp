#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QSpinBox>

using namespace snakelab;
using namespace snakelab::test;

class RoomWindowTest : public QObject {
    Q_OBJECT

    /// Returns the invitation.
    static QString hostDuel(Driver& ui)
    {
        ui.trigger("hostGame");
        QDialog& dialog = ui.dialog("snakelab::SetupDialog");
        ui.find<QSpinBox>("port", &dialog).setValue(0);
        ui.click("accept", &dialog);
        if (!waitUntil([&] { return ui.rowCount("roomSeats") == 2; })) {
            return {};
        }
        ui.click("copyInvitationButton");
        return QApplication::clipboard()->text();
    }

    /// Returns what the dialog says, if it stays up.
    static QString join(Driver& ui, const QString& invitation)
    {
        ui.trigger("joinGame");
        const QPointer dialog = &ui.dialog("snakelab::JoinDialog");
        ui.type("roomAddress", invitation, dialog);
        ui.type("playerName", "<b>Guest", dialog);
        ui.click("accept", dialog);
        const auto isIn = [&] { return ui.state.room.ownState().has_value(); };
        if (!waitUntil(
                [&] { return isIn() || (dialog && ui.find("accept", dialog).isEnabled()); }) ||
            isIn()) {
            return {};
        }
        const QString words = ui.text("joinStatus");
        dialog->reject();
        return words;
    }

    static bool beginRound(Driver& host, Driver& guest)
    {
        host.click("ready");
        guest.press(Qt::Key_R);
        return waitUntil(
            [&] { return host.state.room.count() > 0 && guest.state.room.count() > 0; });
    }

    static std::string onlyGameOf(const Driver& ui)
    {
        const auto entries = ui.state.storage.list();
        return entries->size() == 1 ? contentOf(entries->front().path) : "";
    }

private slots:
    void twoWindowsPlayARoundAndKeepTheSameReplay()
    {
        Driver host;
        Driver guest;
        QCOMPARE(join(guest, hostDuel(host)), "");
        QVERIFY(waitUntil([&] { return host.rowData("roomSeats", 1) == "<b>Guest"; }));
        VERIFY_CONTAINS(guest.text("mode"), "Duel");
        QVERIFY(beginRound(host, guest));
        VERIFY_CONTAINS(guest.text("hint"), "You are <b>Guest");
        guest.press(Qt::Key_Up);
        guest.press(Qt::Key_Space);

        QVERIFY(waitUntil([&] {
            return host.find("resultCard").isVisible() && guest.find("resultCard").isVisible();
        }));
        QCOMPARE(host.text("headline"), "You won!");
        VERIFY_CONTAINS(guest.text("headline"), "You lost");
        QVERIFY(host.state.storage.replayFolder() != guest.state.storage.replayFolder());
        // The two differ only in whose snake is the own one.
        Replay round = host.state.session->replay();
        QVERIFY(round.info.you == SnakeId() && readOne(onlyGameOf(host)) == round);
        round.info.you = snakeId(1);
        QVERIFY(guest.state.session->replay() == round && readOne(onlyGameOf(guest)) == round);
        QCOMPARE(guest.state.session->selectedSnake(), snakeId(1));

        QVERIFY(waitUntil([&] { return host.find("ready").isVisible(); }));
        QVERIFY(beginRound(host, guest));
        QCOMPARE(guest.state.session->replay().info.players.front().roundsWon, 1);

        guest.click("leaveRoomButton");
        guest.press(Qt::Key_R);
        QCOMPARE(guest.state.session->people(), std::vector{snakeId(1)});
        VERIFY_CONTAINS(guest.notices(), "local game");
    }

    void aRoundIsKeptWhileAnotherGameIsShownAndWhenTheHostGoes()
    {
        Driver host;
        Driver guest;
        join(guest, hostDuel(host));
        QVERIFY(beginRound(host, guest));
        guest.open(fixture("standard-4.jsonl.gz"));
        QVERIFY(
            waitUntil([&] { return guest.state.room.client()->round()->line().lastTurn() > 0; }));
        QCOMPARE(guest.state.session->line().lastTurn(), 101);
        host.click("leaveRoomButton");
        host.dialog("QMessageBox").done(QMessageBox::Ok);
        QVERIFY(
            waitUntil([&] { return guest.notices().contains("The host has closed the room."); }));
        QVERIFY(!guest.find("roomDock").isVisible());
        QVERIFY(readOne(onlyGameOf(guest)).line().lastTurn() > 0);
    }

    void theDialogSaysWhyItDidNotGetIn()
    {
        Driver host;
        Driver guest;
        Driver late;
        const QString invitation = hostDuel(host);
        QVERIFY(invitation.startsWith("127.0.0.1:"));
        VERIFY_CONTAINS(join(guest, invitation.chopped(5) + "00000"), "no room with that code");
        const ClosedPort port;
        VERIFY_CONTAINS(join(guest, port.address() + " 00000"), "cannot be reached");
        VERIFY_CONTAINS(join(guest, "ftp://x"), "is not an address");

        QWebSocketServer newer("", QWebSocketServer::NonSecureMode);
        newer.listen(QHostAddress::LocalHost);
        connect(&newer, &QWebSocketServer::newConnection, this, [&] {
            QWebSocket* socket = newer.nextPendingConnection();
            socket->setParent(&newer);
            socket->sendTextMessage(R"({"type":"refused","reason":"version","version":2})");
        });
        VERIFY_CONTAINS(join(guest, newer.serverUrl().toString() + " 00000"), "another version");
        QCOMPARE(join(guest, invitation), "");
        VERIFY_CONTAINS(join(late, invitation), "The room is full");
    }

    void aRoomLeavesTheOpenGameAndItsChangesAlone()
    {
        Driver host;
        Driver guest;
        guest.open(fixture("standard-4.jsonl.gz"));
        guest.trigger("bookmark");
        QCOMPARE(join(guest, hostDuel(host)), "");
        QVERIFY(beginRound(host, guest));
        QVERIFY(guest.state.session->isRemote());

        guest.click("leaveRoomButton");
        guest.trigger("closeGame");
        QCOMPARE(guest.state.session->line().lastTurn(), 101);
        QCOMPARE(guest.state.session->history().stack().undoText(), "Bookmark");
    }
};

SNAKELAB_TEST(RoomWindowTest)
#include "room_window_test.moc"
