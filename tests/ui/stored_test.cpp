#include "core/arena/arena.h"
#include "core/arena/saved_run.h"
#include "core/arena/saved_tuning.h"
#include "core/platform/user_folders.h"
#include "core/puzzles/puzzle_progress.h"
#include "core/replay/variations.h"
#include "core/replay/verify.h"
#include "tests/ui/driver.h"

#include <filesystem>

using namespace snakelab;
using namespace snakelab::test;

/// What a user stored with a release opens whole in every later one. These fixtures never change.
class StoredTest : public QObject {
    Q_OBJECT

    static void useFoldersOf(const QString& release)
    {
        isolateUserFolders();
        for (const auto& [from, to] :
             {std::pair("/config", "XDG_CONFIG_HOME"), {"/data", "XDG_DATA_HOME"}}) {
            std::filesystem::copy(fixture(release + from).toStdString(), std::getenv(to),
                                  std::filesystem::copy_options::recursive);
        }
    }

private slots:
    void aGameOfVersion01KeepsItsVariationsAndComments()
    {
        Replay replay = fixtureGame("stored-0.1/variations.snake");
        QCOMPARE(replay.line().lastTurn(), 120);
        QCOMPARE(replay.nameOf(*replay.outcome()->winner), "hunter");
        QCOMPARE(replay.annotations().comments.at(3), "Größer? 大きい");
        QCOMPARE(replay.annotations().bookmarks, std::set{118});
        VERIFY_CONTAINS(replay.line().reply(1, {}).raw.text(), "\"move\"");
        switchTo(replay, LineId{1});
        QCOMPARE(replay.shown().name, "Escape of Mine");
        QCOMPARE(replay.annotations().comments.at(118), "The way out");
        QVERIFY(replay.line().positionAt(120).snakes.front().isAlive());
    }

    void theLibraryAndSettingsOfVersion01Open()
    {
        useFoldersOf("stored-0.1");
        Driver ui(Driver::Kept);
        const Preferences& preferences = ui.state.preferences;
        QCOMPARE(preferences.chosenTheme(), ThemeName::Dark);
        QVERIFY(preferences.reducesMotion());
        QCOMPARE(preferences.recentFiles().size(), 2);
        QCOMPARE(preferences.lastSetup().rules, rulesFor(Mode::Standard));
        QVERIFY(preferences.lastSetup().players.back().seat == BotKind::Hungry);
        QVERIFY(ui.find("libraryDock").isVisible());
        const Roster::Entry& snake = ui.state.roster.entries().at(0);
        QVERIFY(snake.name == u"Mine" && snake.details.head == "silly");
        QCOMPARE(snake.tags, (QStringList{"dev", "v2"}));

        const auto entries = *ui.state.storage.list();
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(entries.front().label, (Label{"First try", true}));
        QCOMPARE(entries.back().summary.turns, 15);
        QCOMPARE(highScores(entries, scoreTableOf(*beginGame(defaultSetup(Mode::Standard))))
                     .at(0)
                     .summary.score,
                 10);
    }

    void theLibraryAndSettingsOfVersion02Open()
    {
        useFoldersOf("stored-0.2");
        Driver ui(Driver::Kept);
        QCOMPARE(ui.state.preferences.lastSetup().rules.map, "snail_mode");
        QVERIFY((ui.state.roster.entries().at(0).seat ==
                 SeatSpec::Process{"python3 main.py", "snake"}));
        const auto entries = *ui.state.storage.list();
        QCOMPARE(recordsOf(entries, {}).stars(), 6);
        const auto unfinished = std::ranges::find_if(
            entries, [](const LibraryEntry& entry) { return entry.summary.canContinue; });
        QVERIFY(unfinished != entries.end());
        QCOMPARE(
            readOne(contentOf(unfinished->path)).line().last().items().of(ItemKind::Portal).size() /
                2,
            4U);
    }

    void aRunAndALevelOfVersion02Open()
    {
        const ArenaResult run = *openRun(fixture("stored-0.2/run").toStdString());
        QVERIFY(run.games == 2 && run.plan.format == ArenaFormat::Comparison);
        QCOMPARE(run.plan.hypotheses.elo1, 12.5);
        const Replay game = *replayerOf(run, 1)({});
        QCOMPARE(game.line().reply(1, *game.findSnake("new")).output,
                 "turn 0 on localhost:{port}\n");
        QCOMPARE(fixtureGame("stored-0.2/doorway.level")
                         .line()
                         .first()
                         .items()
                         .of(ItemKind::Portal)
                         .size() /
                     2,
                 1U);
    }

    void theLibraryPuzzlesAndTabsOfVersion03Open()
    {
        useFoldersOf("stored-0.3");
        const QString data = pathOf(UserFolder::Data);
        QCOMPARE(Library().list()->at(0).summary.turns, 8);
        QCOMPARE(readOne(contentOf(data + "/levels/my-level.level")).rules().goal, 10);

        PuzzleProgress progress(data + "/puzzles.jsonl");
        progress.catchUp();
        const PuzzleResult* result = progress.resultOf("hn4lvt7", PuzzleWay::Rated);
        QVERIFY(result != nullptr && result->kind == PuzzleResult::Kind::Solved &&
                result->rating == 603);
        QCOMPARE(progress.ratings().size(), 2U);

        const QVariantList tabs = Preferences().tabs();
        QCOMPARE(tabs.front().toMap()["turn"], 8);
        QCOMPARE(tabs.back().toMap()["workspace"], static_cast<int>(Workspace::Level));
        VERIFY_CONTAINS(tabs.back().toMap()["path"].toString(), "my-level.level");
    }

    void theGamesAndLevelsOfVersion03Open()
    {
        const Replay game = fixtureGame("stored-0.3/twists.snake");
        QVERIFY(game.rules().twists.has(Twist::Keys) && game.rules().twists.has(Twist::Pairs));
        QCOMPARE(game.line().last().snakes.front().body.size(), 11);
        QVERIFY(verify(game.line())->empty());
        QVERIFY(fixtureGame("stored-0.3/page.html").line().last() == game.line().last());
        QCOMPARE(fixtureGame("stored-0.3/everything.level").rules().level.title, "Everything");
        const Replay served = loadGames(fixture("stored-0.3/private.snake"))->all.front();
        QCOMPARE(served.line().reply(2, snakeId(1)).output, "turn 1 on localhost:{port}\n");
    }

    void aLadderRunAndATuningOfVersion03Open()
    {
        const ArenaResult run = *openRun(fixture("stored-0.3/run").toStdString());
        QVERIFY(run.games == 2 && run.plan.isLadder() && run.plan.modes.size() == 2);
        QCOMPARE(run.standings.front().costs.size(), 16U);
        const Tuning tuning = *openTuning(fixture("stored-0.3/tuning").toStdString());
        QCOMPARE(tuning.games(), 8);
        QCOMPARE(tuning.parameters.back().text(), "n=2:1..3");
        QCOMPARE(tuning.check->games, 2);
    }
};

SNAKELAB_TEST(StoredTest)
#include "stored_test.moc"
