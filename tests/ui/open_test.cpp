#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>

using namespace snakelab;
using namespace snakelab::test;

class OpenTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> app;
    const QTemporaryDir folder;
    const std::string game = contentOf(fixture("odd-names.jsonl"));

    QString file(const QString& name, std::string_view content)
    {
        writeFile(folder.filePath(name), content);
        return folder.filePath(name);
    }

    Turn lastTurn() const { return app->state.session->line().lastTurn(); }

private slots:
    void init() { app = std::make_unique<Driver>(); }
    void cleanup() { app.reset(); }

    void theDialogOpensAGameWithItsScoreboardAndRemembersIt()
    {
        app->press(Qt::Key_O, Qt::ControlModifier);
        app->chooseFile(file("a & b.txt", game));
        app->waitForOpener();
        QCOMPARE(app->state.workspaces.current(), Workspace::Review);
        QCOMPARE(app->rowData("snakes", 1), "<b>Bold</b> & \"Co\"\nLength: 3\nHealth: 100");
        VERIFY_CONTAINS(app->rowData("snakes", 1, Qt::ToolTipRole).toString(), "&lt;b&gt;Bold");
        for (const QLabel* label : app->window.findChildren<QLabel*>()) {
            QVERIFY(!label->isVisible() || label->textFormat() == Qt::PlainText);
        }
        app->press(Qt::Key_R);
        auto& recent = app->find<QMenu>("recent");
        emit recent.aboutToShow();
        VERIFY_CONTAINS(recent.actions().front()->text(), "a && b.txt");
        recent.actions().front()->trigger();
        app->waitForOpener();
        QCOMPARE(lastTurn(), 19);
    }

    void aBadFileIsNamedWithLineAndCauseAndTheOpenGameStays()
    {
        app->open(fixture("odd-names.jsonl"));
        app->state.playback.seek(9);
        const std::size_t third = game.find('\n', game.find('\n') + 1);
        for (const auto& [path, message] :
             {std::pair(file("empty", ""), "empty: it is empty"),
              {folder.filePath("missing"), "missing: No such file"},
              {file("damaged", std::string(game).insert(third + 40, "\"")),
               "damaged, line 3: the JSON is damaged"}}) {
            app->open(path);
            VERIFY_CONTAINS(app->notices(), message);
            QVERIFY(app->turn() == 9 && lastTurn() == 19);
        }
    }

    void aGameCanBePastedOrDropped()
    {
        QGuiApplication::clipboard()->setText(linesOf(game)[8]);
        app->press(Qt::Key_V, Qt::ControlModifier);
        app->waitForOpener();
        QCOMPARE(app->turn(), 7);

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fixture("standard-4.events.jsonl.gz"))});
        QDragEnterEvent enter(QPoint{400, 300}, Qt::CopyAction | Qt::MoveAction, &data,
                              Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app->window.windowHandle(), &enter);
        QCoreApplication::sendEvent(app->window.windowHandle(), &drop);
        app->waitForOpener();
        QCOMPARE(lastTurn(), 101);
    }

    void aFileWithSeveralGamesLetsTheUserChoose()
    {
        app->open(file("two", game + game.substr(0, 9000)));
        QDialog& dialog = app->dialog("QDialog");
        QCOMPARE(app->rowCount("gamesInFile"), 2);
        app->clickRow("gamesInFile", 1);
        app->click("accept", &dialog);
        QCOMPARE(app->state.session->title(), "two, game 2");
        VERIFY_CONTAINS(app->notices(), "cut off");
        app->trigger("otherGame");
        app->click("accept", &app->dialog("QDialog"));
        QCOMPARE(lastTurn(), 19);
    }

    void framesAloneAskForTheBoardAndCanBeReadOtherwise()
    {
        app->open(file(
            "frames",
            "[{\"Turn\":3,\"Snakes\":[{\"ID\":\"a\",\"Health\":9,\"Body\":[{\"X\":1,\"Y\":1}]}]}]"));
        QDialog& dialog = app->dialog("QDialog");
        app->type("height", "7");
        app->click("accept", &dialog);
        app->waitForOpener();
        QCOMPARE(app->state.session->replay().rules().grid, (Grid{11, 7}));
        app->trigger("flip");
        app->waitForOpener();
        app->find<QMenu>("readAs").actions()[int(Mode::Wrapped)]->trigger();
        app->waitForOpener();
        app->trigger("hazardDamage");
        app->answerNumber(30);
        app->waitForOpener();
        QCOMPARE(app->snake().body.head(), Cell(1, 5));
        QVERIFY(app->state.session->replay().rules().grid.wraps &&
                app->state.session->replay().rules().hazardDamage == 30);
    }

    void aGameThatBreaksTheRulesSaysSoAndLeadsToTheDebugger()
    {
        app->open(fixture("broken-body.jsonl.gz"));
        VERIFY_CONTAINS(app->notices(), "first on turn 16 (snake-continuous)");
        app->click("offer");
        QVERIFY(app->turn() == 16 && app->state.inspection.isOn());
    }

    void aCancelledLoadChangesNothing()
    {
        // Finding handles events, among which the load could end.
        auto& stop = app->find<QAbstractButton>("cancelJob", app->window.centralWidget());
        app->window.opener().openFile(fixture("odd-names.jsonl"));
        stop.click();
        QVERIFY(!app->window.opener().job().isRunning());
        app->open(file("empty", ""));
        QVERIFY(app->state.session->source());
    }

    void aGrowingFileCanBeFollowed()
    {
        QFile growing(file("growing", game.substr(0, 9000)));
        app->open(growing.fileName());
        app->trigger("follow");
        QVERIFY(growing.open(QIODevice::Append | QIODevice::Unbuffered));
        growing.write(game.substr(9000, 9000).c_str());
        const Turn middle = readOne(game.substr(0, 18'000)).line().lastTurn();
        QVERIFY(waitUntil([&] { return app->turn() == middle; }));
        app->state.playback.seek(2);
        growing.write(game.substr(18'000).c_str());
        QVERIFY(waitUntil([&] { return lastTurn() == 19; }));
        QCOMPARE(app->turn(), 2);
    }

    void recordedTimeoutsAndShoutsAreOnTheScoreboard()
    {
        Replay replay = replayOf(board("> A . . . > B . ."));
        replay.line().append({.replies = {{ReplyStatus::TimedOut}, {.shout = "mine!"}}});
        app->state.session.open(replay, "replies", 1);
        VERIFY_CONTAINS(app->rowData("snakes", 0).toString(), "timed out");
        VERIFY_CONTAINS(app->rowData("snakes", 1).toString(), "“mine!”");
    }
};

SNAKELAB_TEST(OpenTest)
#include "open_test.moc"
