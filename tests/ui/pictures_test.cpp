#include "core/levels/campaign.h"
#include "core/net/bot_server.h"
#include "core/replay/faults.h"
#include "core/review/post_mortem.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/render/gif.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace snakelab;
using namespace snakelab::test;

/// Makes the pictures of the manual, and checks that each shows what its caption says. They are
/// kept in the folder that SNAKELAB_PICTURES names, as `tests/run pictures` does.
class PicturesTest : public QObject {
    Q_OBJECT

    const QTemporaryDir scratch;
    const QDir folder{qEnvironmentVariable("SNAKELAB_PICTURES", scratch.path())};
    std::unique_ptr<Driver> ui;

    void take(const QString& name, QWidget* widget = nullptr)
    {
        QVERIFY(waitUntil([] { return !Job::isAnyRunning(); }));
        QCoreApplication::processEvents();
        QVERIFY((widget != nullptr ? widget : &ui->window)
                    ->grab()
                    .save(folder.filePath(name + ".png")));
    }

    void playLevel(int index, int turns = maxTurn)
    {
        ui->state.launcher.start(campaign()[index]);
        ui->state.playback.simulateTime({});
        for (const char letter :
             linesOf(contentOf(fixture("levels/solutions.txt")))[index].split(' ')[1].left(turns)) {
            ui->press(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left,
                                 Qt::Key_Right}[QByteArray("UDLR").indexOf(letter)]);
            ui->playTurns(1);
        }
    }

    /// Opens a duel that is lost by a deep blunder, and goes to that.
    void showBlunder()
    {
        for (int seed = 1;; ++seed) {
            const Replay duel = playedGame(
                botSetup(rulesFor(Mode::Standard), {BotKind::Hunter, BotKind::Hungry}, seed));
            const auto mistake = *findMistake(duel, snakeId(1));
            if (mistake && mistake->better && mistake->losesIn >= 5 && mistake->losesIn <= 7 &&
                mistake->turn > 130 && mistake->turn < 220) {
                writeFile(scratch.filePath("duel.snake"), snakeFileOf(duel));
                ui->open(scratch.filePath("duel.snake"));
                ui->press(Qt::Key_F6);
                QVERIFY(waitUntil([&] { return ui->turn() == mistake->turn; }));
                ui->waitForReview();
                return;
            }
        }
    }

private slots:
    void init()
    {
        repeatFreshSeeds(Seed{1});
        ui = std::make_unique<Driver>();
        ui->trigger("darkTheme");
        // The games are played in no time, so all their effects would show at once.
        ui->state.preferences.setReducesMotion(true);
        ui->window.resize(1280, 800);
    }

    void cleanup() { ui.reset(); }

    void playing()
    {
        playLevel(0);
        playLevel(1);
        QVERIFY(waitUntil([&] { return ui->state.library.records().stars() == 6; }));
        ui->press(Qt::Key_N, Qt::ControlModifier);
        QDialog& gallery = ui->dialog("snakelab::Gallery");
        ui->find<QTabBar>("groups").setCurrentIndex(0);
        take("campaign", &gallery);
        gallery.reject();
        playLevel(14, 61);
        QVERIFY(ui->snake().isAlive());
        take("play");
    }

    void reviewingAndEditing()
    {
        ui->state.preferences.setReviewsGames(true);
        showBlunder();
        VERIFY_CONTAINS(ui->text("hint"), "loses by force");
        take("review");

        BotServer champion(BotKind::Champion);
        ui->state.roster.setHasTimeout(false);
        QVERIFY(!ui->state.roster.keep(
            SeatSpec::Url{"http://127.0.0.1:" + std::to_string(*champion.listen("127.0.0.1", 0))},
            "My snake"));
        ui->trigger("askWholeGame");
        QVERIFY(waitUntil([&] { return ui->state.queries.answerAtPlayhead() != nullptr; }));
        QVERIFY(ui->state.queries.answerAtPlayhead()->differs());
        take("workbench");

        ui->trigger("reviewWorkspace");
        const Direction better = *ui->state.reviewer.mistakes().back().better;
        ui->click(asText(std::string(directionNames(better))) + "Verdict");
        QVERIFY(waitUntil([] { return !Job::isAnyRunning(); }));
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_B, Qt::Key_B}) {
            ui->press(key);
            ui->waitForReview();
        }
        QCOMPARE(ui->state.session->replay().variations.size(), 2U);
        take("editor");
    }

    void makingALevel()
    {
        ui->open(sourcePath("resources/levels/07-doorway.level"));
        VERIFY_CONTAINS(ui->find<QLineEdit>("levelTitle").text(), "Doorway");
        take("level");
    }

    void solving()
    {
        ui->trigger("puzzlesWorkspace");
        for (int solved = 0; solved < 5; ++solved) {
            while (!ui->state.puzzles.shown()->attempt->isSolved()) {
                ui->state.puzzles.play(ui->state.puzzles.shown()->attempt->rightMove());
            }
            ui->click("nextPuzzle");
        }
        QVERIFY(waitUntil([&] { return ui->state.playback.isPaused(); }));
        VERIFY_CONTAINS(ui->text("puzzleHeadline"), "Find the");
        take("puzzle");
    }

    void debugging()
    {
        ui->open(fixture("standard-4.jsonl.gz"));
        ui->state.playback.seek(60);
        ui->window.findChildren<QAction*>("fault")[int(Fault::SkipTailIntoVacantSet)]->trigger();
        QVERIFY(!ui->state.inspection.violations().empty());
        take("debug");
    }

    void comparing()
    {
        ui->trigger("compare");
        QDialog& dialog = ui->dialog("snakelab::SetupDialog");
        ui->click("accept", &dialog);
        QVERIFY(waitUntil([&] { return ui->rowCount("causes") > 1; }));
        VERIFY_CONTAINS(ui->text("resultsSummary"), "is better");
        take("compare", ui->find("ratioChart").window());
    }

    void hosting()
    {
        ui->trigger("hostGame");
        QDialog& dialog = ui->dialog("snakelab::SetupDialog");
        ui->find<QSpinBox>("port", &dialog).setValue(0);
        ui->click("accept", &dialog);
        QVERIFY(waitUntil([&] { return ui->rowCount("roomSeats") == 2; }));
        take("room");
    }

    void exporting()
    {
        GifOptions options{.last = 120};
        options.picture.cell = 28;
        options.picture.hasScoreboard = true;
        QVERIFY(!saveGif(readOne(contentOf(":/samples/1-standard.snake")), options,
                         folder.filePath("export.gif")));
    }
};

SNAKELAB_TEST(PicturesTest)
#include "pictures_test.moc"
