
#include "core/bots/danger.h"
#include "core/json/json_writer.h"
#include "core/replay/verify.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"
#include "ui/render/gif.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

using namespace snakelab;
using namespace snakelab::test;

namespace {

/// 1,000 seeded duels in standard against the bot one rung down, which swap seats from game to
/// game.
void ladder(benchmark::State& state, BotKind bot)
{
    const auto rival = BotKind(int(bot) - 1);
    for (auto _ : state) {
        for (int seed = 0; seed < 1000; ++seed) {
            const bool isFirst = seed % 2 == 0;
            const auto winner =
                playedGame(botSetup(rulesFor(Mode::Standard),
                                    {isFirst ? bot : rival, isFirst ? rival : bot}, seed))
                    .outcome()
                    ->winner;
            const char* decided = (winner == SnakeId{0}) == isFirst ? "wins" : "losses";
            state.counters[winner ? decided : "draws"] += 1;
        }
    }
}
BENCHMARK_CAPTURE(ladder, careful, BotKind::Careful)->Iterations(1);
BENCHMARK_CAPTURE(ladder, hungry, BotKind::Hungry)->Iterations(1);
BENCHMARK_CAPTURE(ladder, hunter, BotKind::Hunter)->Iterations(1);

/// Seeds 0 to 199 under the rules by which solvers are compared: from length 1, with a fatal tail.
void perfectOn30x30(benchmark::State& state)
{
    Rules rules = withStartLength(rulesFor(Mode::Classic, 30, 30), 1);
    rules.fatalTail = true;
    std::uint64_t seed = 0;
    double turns = 0;
    double deaths = 0;
    for (auto _ : state) {
        const Replay game = playedGame(botSetup(rules, {BotKind::Perfect}, seed++));
        turns += game.line().lastTurn();
        deaths += game.line().last().living().isEmpty() ? 1 : 0;
    }
    state.counters["turns"] = {turns, benchmark::Counter::kAvgIterations};
    state.counters["deaths"] = deaths;
}
BENCHMARK(perfectOn30x30)->Iterations(200);

const Replay& longGame()
{
    static const Replay replay =
        playedGame(botSetup(rulesFor(Mode::Classic, 72, 72), {BotKind::Perfect}, 1), 1'000'000);
    return replay;
}

void openMillionTurns(benchmark::State& state)
{
    const std::string file = snakeFileOf(longGame());
    for (auto _ : state) {
        benchmark::DoNotOptimize(readGames(file));
    }
    state.counters["bytesATurn"] = double(file.size()) / longGame().line().lastTurn();
}
BENCHMARK(openMillionTurns);

void verifyMillionTurns(benchmark::State& state)
{
    const Line& line = longGame().line();
    for (auto _ : state) {
        benchmark::DoNotOptimize(verify(line));
    }
}
BENCHMARK(verifyMillionTurns)->Iterations(1)->UseRealTime();

void seekMillionTurns(benchmark::State& state)
{
    const Line& line = longGame().line();
    Dice dice({}, 0, Dice::Purpose::Bot);
    for (auto _ : state) {
        benchmark::DoNotOptimize(line.positionAt(dice.below(line.lastTurn())));
    }
}
BENCHMARK(seekMillionTurns);

/// A seek and all the drawing that follows it, in the real window.
void scrub(benchmark::State& state, const Replay& replay, Workspace workspace)
{
    WindowState ui;
    MainWindow window(ui);
    ui.session.open(replay, "bench", 0);
    ui.workspaces.setCurrent(workspace);
    window.resize(1920, 1080);
    window.show();
    // The review comes first, as it does for a game that has been open for a moment.
    QCoreApplication::processEvents();
    while (Job::isAnyRunning()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    Dice dice({}, 0, Dice::Purpose::Bot);
    for (auto _ : state) {
        ui.playback.seek(dice.below(replay.line().lastTurn()));
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }
}
BENCHMARK_CAPTURE(scrub, millionTurns, longGame(), Workspace::Review)->MinTime(2);
BENCHMARK_CAPTURE(scrub, debuggerOn256x256,
                  playedGame(botSetup(rulesFor(Mode::Classic, 256, 256), {BotKind::Perfect}, 1),
                             200'000),
                  Workspace::Debug)
    ->MinTime(2);

/// Four snakes, the first of which sends a heat map of every cell, a path and scores with each
/// move.
Replay gameWithLayers()
{
    const Replay played =
        playedGame(botSetup(rulesFor(Mode::Standard), std::vector(4, BotKind::Hungry), 2), 300);
    Replay replay(played.info, played.line().upTo(0));
    replay.info.players.front().seat = SeatSpec::Url{};
    for (Turn turn = 1; turn <= played.line().lastTurn(); ++turn) {
        JsonWriter json;
        json.beginObject().field("move", "up").key("heat").beginArray();
        for (int index = 0; index < Grid().area(); ++index) {
            const Cell cell = Grid().cellAt(index);
            json.beginObject()
                .field("x", cell.x)
                .field("y", cell.y)
                .field("value", std::sin(turn * index))
                .endObject();
        }
        json.endArray().field("route", replay.line().last().snakes.back().body.cells());
        json.key("scores").raw(R"({"up":0.5,"down":1,"left":-3,"right":0.25})").endObject();
        TurnRecord record = played.line().record(turn);
        record.replies.resize(4);
        record.replies.front() = {.latency = std::chrono::milliseconds(1), .raw = json.take()};
        replay.line().append(record);
    }
    return replay;
}
BENCHMARK_CAPTURE(scrub, threeLayers, gameWithLayers(), Workspace::Review)->MinTime(2);

/// From a key to the drawn board with the engine's answers, on turns all over a game.
void moveOnTheBoard(benchmark::State& state, int snakes)
{
    const Replay replay = playedGame(
        botSetup(rulesFor(Mode::Standard), std::vector(snakes, BotKind::Hunter), 2), 300);
    WindowState ui;
    MainWindow window(ui);
    ui.session.open(replay, "bench", 0);
    ui.workspaces.setCurrent(Workspace::Review);
    window.resize(1920, 1080);
    window.show();
    Dice dice({}, 0, Dice::Purpose::Bot);
    double longest = 0;
    for (auto _ : state) {
        ui.playback.seek(dice.below(replay.line().lastTurn()));
        QCoreApplication::processEvents();
        const SnakeId id = ui.session->position().living().front();
        const Direction played = *replay.line().move(ui.session->turn() + 1, id);
        const Choices safe = safeMoves(ui.session->position(), replay.rules(), id);
        const auto* other =
            std::ranges::find_if(safe, [&](Direction move) { return move != played; });
        const auto began = std::chrono::steady_clock::now();
        ui.analysis.play(id, other != safe.end() ? *other : opposite(played));
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
        state.SetIterationTime(took.count());
        longest = std::max(longest, 1000 * took.count());
        if (!ui.session->history().isModified()) {
            state.SkipWithError("no move was made");
        }
        ui.session->history().stack().undo();
    }
    state.counters["longestMs"] = longest;
}
BENCHMARK_CAPTURE(moveOnTheBoard, duel, 2)->UseManualTime()->Iterations(100);
BENCHMARK_CAPTURE(moveOnTheBoard, fourSnakes, 4)->UseManualTime()->Iterations(100);

/// From Next Puzzle to the drawn board. The first time also reads the set.
void nextPuzzle(benchmark::State& state)
{
    WindowState ui;
    MainWindow window(ui);
    window.resize(1920, 1080);
    window.show();
    QCoreApplication::processEvents();
    double longest = 0;
    for (auto _ : state) {
        const auto began = std::chrono::steady_clock::now();
        ui.puzzles.start(PuzzleWay::Rated);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        longest = std::max(longest, std::chrono::duration<double, std::milli>(
                                        std::chrono::steady_clock::now() - began)
                                        .count());
    }
    state.counters["longestMs"] = longest;
}
BENCHMARK(nextPuzzle)->Iterations(100)->UseRealTime();

void exportGif(benchmark::State& state)
{
    const Replay replay = readOne(contentOf(":/samples/1-standard.snake"));
    const QTemporaryDir folder;
    for (auto _ : state) {
        benchmark::DoNotOptimize(saveGif(replay, {.last = 249}, folder.filePath("game.gif")));
    }
    state.counters["frames"] = {250, benchmark::Counter::kIsIterationInvariantRate};
    state.counters["bytesAFrame"] = double(QFileInfo(folder.filePath("game.gif")).size()) / 250;
}
BENCHMARK(exportGif)->MinTime(2)->UseRealTime();

} // namespace

int main(int argc, char** argv)
{
    isolateUserFolders();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
