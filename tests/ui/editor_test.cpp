#include "core/replay/faults.h"
#include "core/replay/position_edits.h"
#include "core/replay/variations.h"
#include "core/replay/verify.h"
#include "core/storage/game_files.h"
#include "core/storage/snake_writer.h"
#include "tests/ui/decoded_gif.h"
#include "tests/ui/driver.h"
#include "ui/editor/editor.h"
#include "ui/widgets/detail_delegate.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTextBrowser>

using namespace snakelab;
using namespace snakelab::test;

class EditorTest : public QObject {
    Q_OBJECT

    static constexpr SnakeId teal{1};
    std::unique_ptr<Driver> app;
    const QTemporaryDir folder;

    const Replay& replay() const { return app->state.session->replay(); }
    QUndoStack& stack() { return app->state.session->history().stack(); }
    void showTab(int index)
    {
        app->find<QTabWidget>("editorTabs").setCurrentIndex(Editor::MovesTab + index);
    }

    void clickMove(int row, SnakeId id)
    {
        app->find("moves").setFocus();
        app->clickRow("moves", row, indexOf(id));
    }

    static void stroke(QWidget& widget, const QList<QPoint>& points)
    {
        QTest::mousePress(&widget, Qt::LeftButton, {}, points.front());
        for (const QPoint point : points) {
            QTest::mouseMove(&widget, point);
        }
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, points.back());
    }

    void strokeBoard(const QString& tool, const std::vector<Cell>& cells)
    {
        app->click(tool + "Button");
        QList<QPoint> points;
        for (const Cell cell : cells) {
            points << app->board().centreOf(cell);
        }
        stroke(app->board(), points);
    }

    void answerText(const QString& text)
    {
        auto& question = static_cast<QInputDialog&>(app->dialog("QInputDialog"));
        question.setTextValue(text);
        question.accept();
    }

    void answer(QMessageBox::StandardButton button)
    {
        static_cast<QMessageBox&>(app->dialog("QMessageBox")).button(button)->click();
    }

    static EditResult anyEdit(Replay& replay, Dice dice, const Progress& progress)
    {
        const int row = 1 + dice.below(replay.line().rowCount());
        const Turn turn = replay.line().turnOf(row - 1);
        const SnakeId id = snakeId(dice.below(replay.info.players.count()));
        Position position = replay.line().positionAt(turn);
        const Cell cell = position.grid.cellAt(dice.below(position.grid.area()));
        switch (dice.below(14)) {
        case 0: return insertTurns(replay, row, 1 + dice.below(3), progress);
        case 1: return deleteTurns(replay, row, 1 + dice.below(3), progress);
        case 2: return pasteMoves(replay, row, id, *MoveTable::parse("U\nL\nL"), progress);
        case 3: cutAfter(replay, turn); break;
        case 4: startAt(replay, turn); break;
        case 5: mark(position.hazards, cell, true); return setPosition(replay, position, progress);
        case 6:
            drawSnake(position, id, std::vector{cell, Cell(1, 1)});
            return setPosition(replay, position, progress);
        case 7: replay.editAnnotations().comments[turn] = "a comment"; break;
        case 8: promote(replay); break;
        case 9: deleteShownLine(replay); break;
        case 10: switchTo(replay, LineId{dice.below(3)}); break;
        case 11: return addPlayer(replay, {});
        default:
            return setMoves(replay, std::vector{MoveChange{row, id, directions[dice.below(4)]}},
                            progress);
        }
        return std::nullopt;
    }

private slots:
    void init()
    {
        app = std::make_unique<Driver>();
        app->open(fixture("standard-4.jsonl.gz"));
    }
    void cleanup() { app.reset(); }

    void randomEditsUndoRedoReplayAndSave()
    {
        for (int seed = 0; seed < 60; ++seed) {
            const Replay original = seed % 4 == 0
                                        ? fixtureGame("standard-4.jsonl.gz")
                                        : playedGame(Mode(seed % 10), seed, BotKind::Careful, 150);
            app->state.session->history().stack().setClean();
            app->state.session.open(original, "random", 0, GameSession::Role::Test);
            for (int edit = 0; edit < 15; ++edit) {
                app->state.session->history().make(
                    {"Edit", [=](Replay& edited, const Progress& progress) {
                         return anyEdit(edited, Dice(Seed(seed), edit, Dice::Purpose::Bot),
                                        progress);
                     }});
                QCoreApplication::processEvents();
                const Line& line = replay().line();
                Position position = line.first();
                for (Turn turn = line.firstTurn() + 1; turn <= line.lastTurn(); ++turn) {
                    play(position, line.rules(), line.record(turn));
                    QVERIFY(position == line.positionAt(turn));
                }
                QVERIFY(app->state.session->position() == line.positionAt(app->turn()));
            }
            const Replay result = replay();
            const auto lines = result.variations;
            QVERIFY(std::ranges::any_of(lines, [&](const Variation& each) {
                return each.isRecorded && showSameBoards(each.line, original.line());
            }));
            stack().setIndex(0);
            QVERIFY(replay() == original);
            stack().setIndex(stack().count());
            QVERIFY(replay() == result);
            Replay reopened = readOne(snakeFileOf(result));
            switchTo(reopened, result.shown().id);
            QVERIFY(reopened == result);
        }
    }

    void forkBeforeADeathSaveTheSnakeAndExportThatVariation()
    {
        app->press(Qt::Key_E);
        clickMove(37, teal);
        QVERIFY(app->turn() == 37 && !replay().line().positionAt(38).snakes[teal].isAlive());
        const QImage recorded = app->board().grab().toImage();
        app->press(Qt::Key_R);
        QVERIFY(replay().line().positionAt(38).snakes[teal].isAlive());
        QCOMPARE(app->rowData("moves", 37, Qt::DisplayRole, 1), "→");
        QVERIFY(app->board().grab().toImage() != recorded &&
                app->find("offerToPlayOn").isVisible());

        app->click("offerToPlayOn");
        QDialog& seats = app->dialog("QDialog");
        seats.findChildren<QComboBox*>("takenBy")[1]->setCurrentText("Bot: hungry");
        app->click("accept", &seats);
        app->state.playback.setSpeed(120);
        QVERIFY(waitUntil([&] { return app->turn() >= 45; }));
        app->trigger("exportGif");
        const Turn last = replay().line().lastTurn();
        app->click("accept", &app->dialog("snakelab::GifDialog"));
        app->chooseFile(folder.filePath("saved.gif"));
        QVERIFY(waitUntil([&] { return app->notices().contains("Exported"); }));
        const DecodedGif gif(folder.filePath("saved.gif"));
        // The dialog lets snakes glide, with three pictures for each turn.
        QCOMPARE(std::ssize(gif.frames), 3 * last + 1);
        const Cell neck = replay().line().positionAt(42).snakes[teal].body[1];
        const QImage cell = gif.frames[3 * std::size_t{42}].copy(
            BoardLayout::withCell(replay().rules().grid, 40).rectOf(neck));
        const std::span pixels(reinterpret_cast<const QRgb*>(cell.constBits()), 40 * 40);
        QVERIFY(std::ranges::count(pixels, app->state.style.skins()[teal].body.rgb()) > 400);
        QCOMPARE(replay().variations.size(), 2);
    }

    void aPersonCanPlayOn()
    {
        app->state.playback.seek(10);
        app->press(Qt::Key_P, Qt::ControlModifier);
        app->click("accept", &app->dialog("QDialog"));
        QVERIFY(app->state.session->isSteered());
        app->press(Qt::Key_Period);
        QCOMPARE(replay().line().lastTurn(), 11);
        QCOMPARE(replay().line().record(11).moves[teal],
                 parentLineOf(replay())->record(11).moves[teal]);
        app->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(replay() == fixtureGame("standard-4.jsonl.gz") && !app->state.session->source());
    }

    void oneDragOfTheBrushIsOneStep()
    {
        app->click("paintUpButton");
        auto& grid = app->find<QAbstractItemView>("moves");
        const auto at = [&](int row) {
            return grid.visualRect(grid.model()->index(row - 1, 1)).center();
        };
        stroke(*grid.viewport(), {at(2), at(3), at(6)});
        for (int row = 2; row <= 6; ++row) {
            QCOMPARE(moveAt(replay(), row, teal), Up);
        }
        QCOMPARE(stack().count(), 1);
        showTab(2);
        app->clickRow("history", 0);
        QVERIFY(replay().variations.size() == 1);
    }

    void rangesAreCopiedPastedInsertedAndDeleted()
    {
        clickMove(2, {});
        app->press(Qt::Key_Down, Qt::ShiftModifier);
        app->press(Qt::Key_Right, Qt::ShiftModifier);
        app->press(Qt::Key_C, Qt::ControlModifier);
        const MoveTable copied =
            *MoveTable::parse(QGuiApplication::clipboard()->text().toStdString());
        QVERIFY(copied.rows() == 2 && copied.snakes() == 2 &&
                copied.at(1, teal) == moveAt(replay(), 4, teal));
        clickMove(19, {});
        app->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(moveAt(replay(), 21, teal), copied.at(1, teal));

        clickMove(5, {});
        const int rows = app->rowCount("moves");
        app->press(Qt::Key_Insert);
        QCOMPARE(app->rowCount("moves"), rows + 1);
        app->press(Qt::Key_Delete);
        QCOMPARE(app->rowCount("moves"), rows);
        QGuiApplication::clipboard()->setText("U\nhello");
        app->press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(app->notices(), "line 2: “hello” in column 1");
        QCOMPARE(stack().count(), 3);
    }

    void aLongGameIsPlayedAgainInTheBackground()
    {
        app->state.session.open(
            playedGame(botSetup(rulesFor(Mode::Classic, 64, 48), {BotKind::Perfect}, 1), 200'000),
            "long", 199'990);
        clickMove(199'994, {});
        const QSignalSpy jobChanges(&app->state.session->history().job(), &Job::stateChanged);
        app->press(Qt::Key_Backspace);
        QVERIFY(!jobChanges.isEmpty());
        QVERIFY(waitUntil([&] { return replay().line().lastTurn() == 199'994; }));
    }

    void linesAreNamedSwitchedPromotedAndDeleted()
    {
        app->state.playback.seek(30);
        app->trigger("cutAfter");
        app->find<QTabWidget>("editorTabs").setCurrentIndex(Editor::ReviewTab);
        app->trigger("renameLine");
        answerText("<b>Short</b>");
        app->trigger("promoteLine");
        QVERIFY(
            app->find<QTextBrowser>("lines").toPlainText().trimmed().startsWith("<b>Short</b>"));
        app->press(Qt::Key_Z, Qt::ControlModifier);
        app->trigger("deleteLine");
        QVERIFY(replay().variations.size() == 1 && !app->find("lines").isVisible());
        app->press(Qt::Key_Z, Qt::ControlModifier);
        app->press(Qt::Key_Up, Qt::AltModifier);
        QVERIFY(replay().shown().isRecorded && replay().variations.size() == 2);
    }

    void aLevelIsDrawnOnAnEmptyBoardSavedAndPlayed()
    {
        app->trigger("newLevel");
        auto& mode = app->find<QComboBox>("levelMode");
        emit mode.activated(int(Mode::Solo));
        stack().clear();
        strokeBoard("drawTool", {{1, 1}, {2, 1}, {3, 1}});
        strokeBoard("dragTool", {{2, 1}, {2, 3}, {3, 4}});
        QCOMPARE(app->snake().body.cells(), (std::vector<Cell>{{4, 4}, {3, 4}, {2, 4}}));
        strokeBoard("hazardTool", {{0, 9}, {1, 9}});
        app->type("health", "40\r");
        strokeBoard("foodTool", {{3, 4}});
        VERIFY_CONTAINS(app->text("editVerdict"), "food lies under a snake");
        QCOMPARE(app->frameColour(), app->state.style.theme().violation);
        strokeBoard("foodTool", {{3, 4}});
        app->click("addSnakeButton");
        strokeBoard("drawTool", {{8, 8}, {8, 7}});
        strokeBoard("eraseTool", {{8, 8}, {0, 8}, {0, 9}});
        QCOMPARE(stack().count(), 9);

        app->trigger("exportLevel");
        app->chooseFile(folder.filePath("level.snake"));
        QVERIFY(waitUntil([&] { return app->notices().contains("Saved"); }));
        app->open(folder.filePath("level.snake"));
        app->trigger("playOn");
        app->click("accept", &app->dialog("QDialog"));
        app->press(Qt::Key_Period);
        QVERIFY(app->snake().health == 39 && app->snake().body.head() == Cell(5, 4) &&
                app->state.session->position().hazards.size() == 1);
    }

    void closingWithChangesAsksAndSavingKeepsThem()
    {
        app->state.playback.seek(9);
        app->press(Qt::Key_M, Qt::ControlModifier);
        answerText("look");
        app->trigger("bookmark");
        app->trigger("renamePlayer");
        answerText("Ember");
        QVERIFY(replay().variations.size() == 1);
        app->press(Qt::Key_W, Qt::ControlModifier);
        answer(QMessageBox::Cancel);
        QVERIFY(!app->window.close());
        answer(QMessageBox::Save);
        app->chooseFile(folder.filePath("kept.snake"));
        QVERIFY(waitUntil([&] { return !app->window.isVisible(); }));
        const Replay kept = loadGames(folder.filePath("kept.snake"))->all.front();
        QVERIFY(kept == replay() && kept.annotations().comments.at(9) == "look" &&
                kept.annotations().bookmarks.contains(9) && kept.nameOf({}) == "Ember");
    }

    void afterAKillTheNextStartOffersTheUnsavedWork()
    {
        if (const QString data = qEnvironmentVariable("SNAKELAB_VICTIM_DATA"); !data.isEmpty()) {
            qputenv("XDG_DATA_HOME", data.toUtf8());
            Driver victim(Driver::Kept);
            victim.open(fixture("odd-names.jsonl"));
            connect(&victim.state.recovery, &Recovery::written,
                    [] { std::fputs("written\n", stderr); });
            victim.trigger("cutAfter");
            QVERIFY(waitUntil([] { return false; }));
        }
        QProcess victim;
        qputenv("SNAKELAB_VICTIM_DATA", qgetenv("XDG_DATA_HOME"));
        victim.start(QCoreApplication::applicationFilePath(),
                     {"editor", QTest::currentTestFunction()});
        qunsetenv("SNAKELAB_VICTIM_DATA");
        QByteArray output;
        QVERIFY(waitUntil(
            [&] { return output.append(victim.readAllStandardError()).contains("written"); }));
        app.reset();
        QCOMPARE(Driver(Driver::Kept).notices(), "");
        victim.kill();
        QVERIFY(victim.waitForFinished());
        app = std::make_unique<Driver>(Driver::Kept);
        app->click("offer");
        QVERIFY(replay().line().lastTurn() == 0 && parentLineOf(replay())->lastTurn() == 19 &&
                replay().variations.size() == 2 && app->state.session->history().isModified());
    }

    void addingASnakeToAFullGameLeavesNoUndoStep()
    {
        app->state.session.open(playedGame(botSetup(rulesFor(Mode::Standard, 25, 25),
                                                    std::vector(maxSnakes, BotKind::Random), 1),
                                           2),
                                "full", 0);
        showTab(1);
        app->click("addSnakeButton");
        VERIFY_CONTAINS(app->notices(), "at most 32 snakes");
        QCOMPARE(stack().count(), 0);
        QVERIFY(!app->state.session->history().isModified());
    }

    void foodDrawnUnderASnakeIsStillThereWhenTheTurnIsCopiedAndPasted()
    {
        showTab(1);
        strokeBoard("foodTool", {app->snake().body.head()});
        app->trigger("copyRequest");
        app->trigger("paste");
        app->waitForOpener();
        QVERIFY(replay().shown().isRecorded);
        QCOMPARE(failedChecks(*verify(replay().line())), std::set<std::string>{"food-off-snakes"});
    }

    void aBrokenCopyLeavesUnsavedWorkInItsTabAndQuittingAsksAboutIt()
    {
        app->state.playback.seek(20);
        app->trigger("bookmark");
        const auto breakIt = [this] {
            app->window.findChildren<QAction*>("fault")[int(Fault::JumpHead)]->trigger();
        };
        breakIt();
        QVERIFY(QApplication::activeModalWidget() == nullptr && replay().line().hasFault());
        QVERIFY(!app->find<QAction>("undo").isEnabled());
        app->click("offer");
        QVERIFY(app->find<QAction>("undo").isEnabled());
        QCOMPARE(replay().annotations().bookmarks, std::set{20});

        breakIt();
        QVERIFY(!app->window.close());
        QVERIFY(!replay().line().hasFault());
        answer(QMessageBox::Save);
        app->chooseFile(folder.filePath("aside.snake"));
        QVERIFY(waitUntil([&] { return !app->window.isVisible(); }));
        QCOMPARE(readOne(contentOf(folder.filePath("aside.snake"))).annotations().bookmarks,
                 std::set{20});
    }
};

SNAKELAB_TEST(EditorTest)
#include "editor_test.moc"
