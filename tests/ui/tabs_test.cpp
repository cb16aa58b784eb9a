#include "core/storage/snake_writer.h"
#include "tests/ui/driver.h"
#include "ui/open/opener.h"

#include <QClipboard>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>

using namespace snakelab;
using namespace snakelab::test;

class TabsTest : public QObject {
    Q_OBJECT

    const QTemporaryDir folder;

    static void restore(Driver& ui)
    {
        bool isDone = false;
        ui.window.keptTabs().restore([&] { isDone = true; });
        QVERIFY(waitUntil([&] { return isDone; }));
    }

    static QStringList titlesIn(Driver& ui)
    {
        QStringList titles;
        for (auto& tabs = ui.find<QTabBar>("gameTabs"); titles.size() < tabs.count();) {
            titles << tabs.tabText(int(titles.size()));
        }
        return titles;
    }

private slots:
    void eachGameKeepsItsPlayheadHistoryAndWorkspace()
    {
        Driver ui;
        ui.open(fixture("standard-4.jsonl.gz"));
        QVERIFY(!ui.find("gameTabs").isVisible());
        ui.state.playback.seek(12);
        ui.trigger("bookmark");
        ui.trigger("autopilot");
        ui.playTurns(2);
        QCOMPARE(titlesIn(ui), QStringList({"• standard-4.jsonl.gz", "Classic"}));
        ui.press(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(ui.turn() == 12 && ui.find<QAction>("undo").isEnabled() &&
                ui.state.workspaces.current() == Workspace::Review);
        ui.press(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(ui.state.session->isLive() && ui.state.workspaces.current() == Workspace::Play);
        // Another game takes the tab of the one that was played, and an open file is not opened
        // twice.
        ui.trigger("daily");
        ui.open(fixture("standard-4.jsonl.gz"));
        QVERIFY(titlesIn(ui).size() == 2 && ui.turn() == 12);
        ui.press(Qt::Key_W, Qt::ControlModifier);
        static_cast<QMessageBox&>(ui.dialog("QMessageBox")).button(QMessageBox::Discard)->click();
        ui.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!ui.find("gameTabs").isVisible() && ui.state.session->isFresh());
    }

    void quittingAsksAboutEachChangedTabOrDiscardsAll()
    {
        Driver ui;
        for (const auto* title : {"a", "b", "c"}) {
            ui.state.session.open(lostDuel(), title, 0);
            ui.trigger("bookmark");
        }
        QVERIFY(!ui.window.close());
        for (const auto& [name, button] :
             {std::pair("“c”", QMessageBox::Discard), {"“b”", QMessageBox::NoToAll}}) {
            auto& question = static_cast<QMessageBox&>(ui.dialog("QMessageBox"));
            VERIFY_CONTAINS(question.text(), name);
            question.button(button)->click();
        }
        QVERIFY(!ui.window.isVisible());
    }

    void tabsComeBackAfterARestart()
    {
        const QString gone = folder.filePath("gone.snake");
        writeFile(gone, snakeFileOf(lostDuel()));
        for (int run = 0; run < 3; ++run) {
            Driver ui(run == 0 ? Driver::Fresh : Driver::Kept);
            restore(ui);
            if (run == 0) {
                ui.open(gone);
                QGuiApplication::clipboard()->setText(". o .\n> > 0\n");
                ui.trigger("paste");
                ui.waitForOpener();
                ui.open(fixture("standard-4.jsonl.gz"));
                ui.state.playback.seek(33);
                ui.state.session->selectSnake(snakeId(2));
                QFile::remove(gone);
            } else {
                QCOMPARE(titlesIn(ui), QStringList({"Pasted text", "standard-4.jsonl.gz"}));
                QVERIFY(ui.turn() == 33 && ui.state.session->selectedSnake() == snakeId(2) &&
                        ui.state.workspaces.current() == Workspace::Review);
                QCOMPARE(ui.notices().contains("gone.snake"), run == 1);
                QCOMPARE(QDir(Library().tabFolder()).entryList(QDir::Files).size(), 1);
            }
            QVERIFY(ui.window.close());
        }
    }

    void aFolderOpensOnItsCausesAndF4GoesThroughTheLosses()
    {
        Replay duel = lostDuel();
        const SnakeId loser = duel.line().eliminations().front().snake;
        duel.info.you = loser;
        for (const auto* name : {"games/a.snake", "games/b.snake"}) {
            writeFile(folder.filePath(name), snakeFileOf(duel));
        }
        writeFile(folder.filePath("games/c.json"), "{");
        Driver ui;
        ui.open(folder.filePath("games"));
        QVERIFY(waitUntil([&] { return ui.rowCount("causes") > 1; }));
        VERIFY_CONTAINS(ui.text("resultsSummary"), "c.json");
        QCOMPARE(ui.rowCount("losses"), 2);
        for (const auto* title : {"a.snake (games)", "b.snake (games)"}) {
            ui.trigger("nextLoss");
            QVERIFY(waitUntil([&] { return ui.state.session->title() == title; }));
            QVERIFY(ui.state.session->selectedSnake() == loser &&
                    ui.state.session.all().size() == 1);
        }
    }

    void aGameOpensWithTheOwnSnakeSelected()
    {
        Driver ui;
        Replay game =
            playedGame(botSetup(rulesFor(Mode::Standard), std::vector(3, BotKind::Careful), 1), 3);
        game.info.players[snakeId(1)].seat = SeatSpec::Url{};
        QCOMPARE(ui.state.session.open(readOne(snakeFileOf(game)), "server", 0).selectedSnake(),
                 snakeId(1));
        game.info.players[snakeId(2)].seat = SeatSpec::Person();
        QCOMPARE(ui.state.session.open(game, "person", 0).selectedSnake(), snakeId(2));
    }
};

SNAKELAB_TEST(TabsTest)
#include "tabs_test.moc"
