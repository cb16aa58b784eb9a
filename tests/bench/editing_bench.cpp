#include "core/replay/edits.h"
#include "tests/support/games.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QApplication>
#include <QFile>

#include <benchmark/benchmark.h>

namespace {

using namespace snakelab;
using namespace snakelab::test;

double residentMegabytes()
{
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() /
                     1024
               : 0;
}

/// The real window on the game of `play -g classic --bot perfect -W 72 -H 72 -r 1`.
struct LongGameWindow {
    LongGameWindow()
    {
        state.session.open(
            playedGame(botSetup(rulesFor(Mode::Classic, 72, 72), {BotKind::Perfect}, 1)), "bench",
            0);
        state.workspaces.setCurrent(Workspace::Review);
        window.resize(1280, 800);
        window.show();
        settle();
    }

    void settle() const
    {
        do {
            QCoreApplication::processEvents();
        } while (state.session->history().job().isRunning());
    }

    void trigger(const char* action) const { window.findChild<QAction*>(action)->trigger(); }

    WindowState state;
    MainWindow window{state};
};

/// 200 bookmarks, and then 200 changed moves near the end, each in a variation of its own.
void editMemory(benchmark::State& state)
{
    LongGameWindow ui;
    const Turn last = ui.state.session->line().lastTurn();
    const double before = residentMegabytes();
    for (auto _ : state) {
        for (int edit = 1; edit <= 200; ++edit) {
            ui.state.playback.seek(edit * 5000);
            ui.trigger("bookmark");
            ui.settle();
        }
        for (int edit = 1; edit <= 200; ++edit) {
            const MoveChange change{
                last - edit, {}, turnedLeft(*ui.state.session->line().move(last - 300, {}))};
            ui.state.session->history().show({});
            ui.state.session->history().make({"Edit", [change](Replay& replay, const Progress&) {
                                                  return setMoves(replay, std::vector{change});
                                              }});
            ui.settle();
        }
    }
    state.counters["turns"] = last;
    state.counters["variations"] = ui.state.session->replay().variations.size();
    state.counters["addedMB"] = residentMegabytes() - before;
}
BENCHMARK(editMemory)->Iterations(1);

/// How long a command in the middle of the game holds the window's thread, before the next drawing.
void editLatency(benchmark::State& state, const std::function<void(LongGameWindow&)>& command)
{
    LongGameWindow ui;
    double longest = 0;
    for (auto _ : state) {
        ui.state.playback.seek(500'000);
        ui.settle();
        const auto began = std::chrono::steady_clock::now();
        command(ui);
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
        state.SetIterationTime(took.count());
        longest = std::max(longest, 1000 * took.count());
        ui.settle();
        if (!ui.state.session->history().isModified()) {
            state.SkipWithError("the command changed nothing");
        }
        ui.trigger("undo");
    }
    state.counters["longestMs"] = longest;
}
BENCHMARK_CAPTURE(editLatency, bookmark, [](LongGameWindow& ui) { ui.trigger("bookmark"); })
    ->UseManualTime()
    ->Iterations(20);
BENCHMARK_CAPTURE(editLatency, playOn,
                  [](LongGameWindow& ui) { ui.state.launcher.playOn({SeatSpec::Person()}); })
    ->UseManualTime()
    ->Iterations(20);
BENCHMARK_CAPTURE(editLatency, addSnake, [](LongGameWindow& ui) { ui.trigger("addSnake"); })
    ->UseManualTime()
    ->Iterations(20);

} // namespace
